// Restores what PushMacros.h set aside.
#pragma pop_macro("max")
#pragma pop_macro("min")
