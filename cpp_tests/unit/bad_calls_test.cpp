// No call brings the engine down: every function in the header, with edge values, null and
// misaligned pointers and impossible lengths. A crash or a hang fails the test.
#include "Calls.h"

namespace {

template <class Result, class... Parameters>
std::vector<size_t> PointeeSizes(Result (*)(Parameters...)) {
    [[maybe_unused]] const auto size = []<class T>(std::type_identity<T>) -> size_t {
        if constexpr (!std::is_pointer_v<T>) {
            return 0;
        } else if constexpr (std::is_void_v<std::remove_pointer_t<T>>) {
            return 1;
        } else {
            return sizeof(std::remove_pointer_t<T>);
        }
    };
    return {size(std::type_identity<Parameters>())...};
}

template <class Wanted, class Result, class... Parameters> bool Takes(Result (*)(Parameters...)) {
    return (std::is_same_v<Parameters, Wanted> || ...);
}

TEST(BadCalls, EdgeValuesInArraysThatEndOrStartAtAGuardPage) {
    Caller caller;
    OnEachBackend([&] {
        ForEachExport([&](std::string_view name, auto function) {
            for (size_t count = 0; count < (IsSuite(name) ? 1 : 80); ++count) {
                caller.Call(name, function, {count, true});
                caller.Call(name, function, {count, false});
            }
        });
    });
}

TEST(BadCalls, ANullOrMisalignedPointerIsAnError) {
    Caller caller;
    ForEachExport([&](std::string_view name, auto function) {
        const std::vector<size_t> sizes = PointeeSizes(function);
        for (size_t position = 0; position < sizes.size() && !IsWatch(name); ++position) {
            // A mask, `needed` and `moved` may be null, and each is the last parameter.
            const bool optional = position + 1 == sizes.size() &&
                                  (Takes<const TnxMask*>(function) || Takes<char*>(function));
            const TnxStatus withNull =
                sizes[position] > 0
                    ? caller.Call(name, function, {9, false, 0, static_cast<int>(position)})
                    : -1;
            EXPECT_TRUE(withNull != TNX_OK || optional ||
                        (name == "tnx_field_recenter" && position == 3))
                << name << position;
            if (sizes[position] > 1) {
                EXPECT_NE(
                    caller.Call(name, function, {9, false, 0, static_cast<int>(position), true}),
                    TNX_OK)
                    << name << position;
            }
        }
    });
}

TEST(BadCalls, AnImpossibleLengthIsAnError) {
    Caller caller;
    ForEachExport([&](std::string_view name, auto function) {
        if (Takes<size_t>(function) && !IsWatch(name) &&
            std::ranges::any_of(PointeeSizes(function), [](size_t size) { return size > 0; })) {
            for (const size_t length : {SIZE_MAX, SIZE_MAX / 2 + 1}) {
                EXPECT_NE(caller.Call(name, function, {9, true, length}), TNX_OK) << name;
            }
        }
    });
}

} // namespace
