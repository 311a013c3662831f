// Sets <windows.h>'s min and max macros aside until PopMacros.h. No include guard: the pair nests.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max
