// Measures what Parse makes of a text. Include <tnx/Audit.h>.
#pragma once

#include <tnx/audit/Watch.h>

#include <tnx/detail/PushMacros.h>

#include <sstream>

#include <tnx/detail/PopMacros.h>

namespace tnx::audit {

/// Books `result` as read from the next number in `text`, and takes that off it.
template <class T> void WatchParsed(const Place& place, std::string_view& text, const T& result) {
    text.remove_prefix(text.find_first_of("-.0123456789"));
    const std::string_view number = text.substr(0, text.find_first_not_of("+-.0123456789eE"));
    text.remove_prefix(number.size());
    double exact = 0;
    bool isLost = false;
    {
        const Recording recording;
        std::istringstream stream{std::string(number)};
        stream.imbue(std::locale::classic());
        stream >> exact;
        isLost = std::fabs(result.ToDouble() - exact) > Tolerance * std::fabs(exact);
    }
    // A lost value of a few digits is booked apart. Somebody typed it, and the other settings that
    // pass through the same line would hide it.
    const std::string_view digits = number.substr(0, number.find_first_of("eE"));
    const auto same = [&] { return result; };
    if (isLost && digits.find_last_of("123456789") - digits.find_first_of("123456789") < 4) {
        Watch<Op::ParseSetting>(place, same, exact);
    } else {
        Watch<Op::Parse>(place, same, exact);
    }
}

/// Hands on the status of Parse. An Angle has digits to spare.
template <class T>
TnxStatus Parsed(TnxStatus status, const Place& place, std::string_view text, const T& result) {
    if (status != TNX_OK) {
        return status;
    }
    if constexpr (AnyNumber<T>) {
        WatchParsed(place, text, result);
    } else if constexpr (requires { result.X; }) {
        WatchParsed(place, text, result.X);
        WatchParsed(place, text, result.Y);
        if constexpr (requires { result.Z; }) {
            WatchParsed(place, text, result.Z);
        }
    }
    return status;
}

} // namespace tnx::audit
