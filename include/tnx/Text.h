// Exact decimal text for numbers, vectors, and Angle in degrees. It ignores the locale.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/Vector.h>
#ifdef TNX_AUDIT
#include <tnx/audit/Parsed.h>
#define TNX_PARSED(out, ...) audit::Parsed(__VA_ARGS__, place, text, out)
#define TNX_INPUT audit::Target<std::istream, true>
#else
#define TNX_PARSED(out, ...) __VA_ARGS__
#define TNX_INPUT std::istream&
#endif

#include <tnx/detail/PushMacros.h>

#include <charconv>
#include <istream>
#include <ostream>
#include <string>
#include <string_view>
#include <version>
// libc++ had std::format before it defined the macro for it.
#if defined(__cpp_lib_format) || (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION >= 170000)
#include <format>
#define TNX_HAS_FORMAT 1
#endif

namespace tnx {
namespace detail {

template <class T> concept Printable = PlainNumber<T> || Same<T, Angle>;
/// A per-tick value reads as it would be stored.
template <class T>
concept PrintableWhenStored = IsTicked<T> && Printable<decltype(std::declval<T>().Stored())>;

struct AngleText {
    static constexpr bool IsFixed = true;
    using Raw = TnxAngle;
    TNX_BIND(Parse, tnx_angle_parse)
    TNX_BIND(Format, tnx_angle_format)
    TNX_BIND(FormatDecimals, tnx_angle_format_decimals)
};

AngleText TextOpsFor(Angle);
template <class T> OpsOf<T> TextOpsFor(const Number<T>&);
template <class T> using TextOps = decltype(TextOpsFor(std::declval<T>()));

template <class Raw, class V>
TnxStatus ParseWith(TnxStatus (*parse)(const char*, size_t, Raw*), std::string_view text, V& out) {
    auto raw = BitCast<Raw>(out);
    const TnxStatus status = parse(text.data(), text.size(), &raw);
    out = BitCast<V>(raw);
    return status;
}

template <class V, class Print> std::string VectorText(const V& v, Print print) {
    std::string text = '(' + print(v.X) + ", " + print(v.Y);
    if constexpr (requires { v.Z; }) {
        text += ", " + print(v.Z);
    }
    return text + ')';
}

} // namespace detail

/// The shortest decimal that reads back as `value`; or, if `decimals` is not negative, `value`
/// rounded to that many places, at most 32.
template <detail::Printable T> std::string ToString(T value, int decimals = -1) {
    using Ops = detail::TextOps<T>;
    const auto raw = detail::BitCast<typename Ops::Raw>(value);
    const int places = decimals < 32 ? decimals : 32;
    char text[detail::Same<typename Ops::Raw, double> ? 400 : 80] = {};
    if constexpr (!Ops::IsFixed) {
        char* const end = text + sizeof text - 1;
        places < 0 ? std::to_chars(text, end, raw, std::chars_format::fixed)
                   : std::to_chars(text, end, raw, std::chars_format::fixed, places);
    } else if (places < 0) {
        Ops::Format(raw, text, sizeof text, nullptr);
    } else {
        Ops::FormatDecimals(raw, static_cast<uint32_t>(places), text, sizeof text, nullptr);
    }
    return text;
}

/// A vector as "(x, y)" or "(x, y, z)".
template <template <class> class V, class T>
std::string ToString(const detail::Vector<V, T>& v, int decimals = -1) {
    return detail::VectorText(v.Self(), [decimals](T c) { return ToString(c, decimals); });
}
/// A per-tick value as it would be stored.
template <class T, detail::Tick Kind>
std::string ToString(const detail::Ticked<T, Kind>& value, int decimals = -1) {
    return ToString(value.Stored(), decimals);
}

/// Reads decimal text to nearest. It takes a sign, an exponent and surrounding blanks. Any other
/// status than TNX_OK leaves `out` alone, and tnx_status_message names the cause.
template <detail::Printable T>
[[nodiscard]] TnxStatus Parse(std::string_view text, T& out TNX_AND_PLACE) {
    using Ops = detail::TextOps<T>;
    if constexpr (Ops::IsFixed) {
        return TNX_PARSED(out, Ops::Parse(text.data(), text.size(), &detail::Innermost(out)));
    } else {
        // Through fixed point, so that both modes accept the same text and read the same value.
        decltype(out.ToFixed()) fixed;
        const TnxStatus status = Parse(text, fixed TNX_PASS_PLACE);
        out = status == TNX_OK ? T(fixed) : out;
        return status;
    }
}

/// Reads a vector: numbers between commas, semicolons or blanks, in any brackets or none, each with
/// or without a label such as `x=`. It too leaves `out` alone unless it gives TNX_OK.
template <template <class> class V, class T>
[[nodiscard]] TnxStatus Parse(std::string_view text, detail::Vector<V, T>& out TNX_AND_PLACE) {
    auto& vector = static_cast<V<T>&>(out);
    if constexpr (detail::FixedNumber<T>) {
        return TNX_PARSED(vector,
                          detail::ParseWith(detail::VectorOpsOf<V, T>::Parse, text, vector));
    } else {
        V<decltype(T().ToFixed())> fixed;
        const TnxStatus status = Parse(text, fixed TNX_PASS_PLACE);
        vector = status == TNX_OK ? V<T>::Convert(fixed) : vector;
        return status;
    }
}

namespace detail {

/// ToString under std::showpos, and with the precision under std::fixed.
template <class T> std::string TextFor(const std::ostream& stream, T value) {
    const bool fixed = (stream.flags() & std::ios::floatfield) == std::ios::fixed;
    const std::string text = ToString(value, fixed ? static_cast<int>(stream.precision()) : -1);
    return (stream.flags() & std::ios::showpos) && text[0] != '-' ? '+' + text : text;
}

} // namespace detail

/// Writes ToString. Honours the width, its alignment, std::showpos, and the precision under
/// std::fixed.
template <detail::Printable T> std::ostream& operator<<(std::ostream& stream, T value) {
    std::string text = detail::TextFor(stream, value);
    const std::streamsize padding = stream.width() - std::ssize(text);
    if ((stream.flags() & std::ios::adjustfield) == std::ios::internal && padding > 0) {
        text.insert(text.find_first_not_of("+-"), static_cast<size_t>(padding), stream.fill());
    }
    return stream << text;
}
/// Writes "(x, y)". The width applies to the whole.
template <class T> std::ostream& operator<<(std::ostream& stream, Vec2<T> v) {
    return stream << detail::VectorText(v, [&](T c) { return detail::TextFor(stream, c); });
}
/// Writes "(x, y, z)", likewise.
template <class T> std::ostream& operator<<(std::ostream& stream, Vec3<T> v) {
    return stream << detail::VectorText(v, [&](T c) { return detail::TextFor(stream, c); });
}
/// Writes a per-tick value as it would be stored.
template <class T, detail::Tick Kind>
std::ostream& operator<<(std::ostream& stream, const detail::Ticked<T, Kind>& value) {
    return stream << value.Stored();
}

/// Reads up to the next blank, so that "1,500" sets failbit and is not taken for 1.
template <detail::Printable T> std::istream& operator>>(TNX_INPUT input, T& value) {
    std::istream& stream = TNX_OPEN(input);
    std::string word;
    if (stream >> word && Parse(word, value TNX_IF_AUDITED(, input.Where)) != TNX_OK) {
        stream.setstate(std::ios::failbit);
    }
    return stream;
}
/// Reads a vector up to its closing bracket, or without brackets as many words as it needs.
template <template <class> class V, class T>
std::istream& operator>>(TNX_INPUT input, detail::Vector<V, T>& value) {
    std::istream& stream = TNX_OPEN(input);
    constexpr std::string_view brackets = "([{<)]}>";
    const size_t open = brackets.find(static_cast<char>((stream >> std::ws).peek()));
    std::string text;
    TnxStatus status = TNX_ERROR_TEXT_TOO_FEW_COMPONENTS;
    if (open < 4) {
        if (std::getline(stream, text, brackets[open + 4]).good()) {
            status = Parse(text + brackets[open + 4], value TNX_IF_AUDITED(, input.Where));
        }
    } else {
        for (std::string word; status == TNX_ERROR_TEXT_TOO_FEW_COMPONENTS && stream >> word;) {
            status = Parse(text += ' ' + word, value TNX_IF_AUDITED(, input.Where));
        }
    }
    if (status != TNX_OK) {
        stream.setstate(std::ios::failbit);
    }
    return stream;
}

} // namespace tnx

#ifdef TNX_HAS_FORMAT
/// Takes `[[fill]align][+][0][width][.precision][f]`, with the meanings that these have for a
/// double.
template <class T>
    requires tnx::detail::Printable<T> || tnx::detail::PrintableWhenStored<T>
struct std::formatter<T, char> {
    constexpr auto parse(std::format_parse_context& context) {
        auto at = context.begin();
        const auto next = [&](int ahead) { return context.end() - at > ahead ? at[ahead] : '}'; };
        const auto take = [&](char wanted) { return next(0) == wanted && (++at, true); };
        const auto aligns = [](char c) { return c == '<' || c == '>' || c == '^'; };
        const auto number = [&] {
            int value = 0;
            while (next(0) >= '0' && next(0) <= '9' && value < 100'000) {
                value = value * 10 + (*at++ - '0');
            }
            return value;
        };
        m_Fill = next(0) != '}' && aligns(next(1)) ? *at++ : ' ';
        m_Align = aligns(next(0)) ? *at++ : '\0';
        m_Plus = take('+');
        m_Zeros = take('0') && m_Align == '\0';
        m_Width = static_cast<size_t>(number());
        m_Decimals = take('.') ? number() : -1;
        m_Decimals = take('f') && m_Decimals < 0 ? 6 : m_Decimals;
        return at;
    }

    template <class Context> auto format(T value, Context& context) const {
        std::string text = tnx::ToString(value, m_Decimals);
        text.insert(0, m_Plus && text[0] != '-' ? "+" : "");
        const size_t padding = m_Width > text.size() ? m_Width - text.size() : 0;
        const size_t before = m_Align == '<' ? 0 : m_Align == '^' ? padding / 2 : padding;
        text.insert(m_Zeros ? text.find_first_not_of("+-") : 0, before, m_Zeros ? '0' : m_Fill);
        return std::format_to(context.out(), "{}", text.append(padding - before, m_Fill));
    }

private:
    char m_Fill = ' ';
    char m_Align = '\0';
    bool m_Plus = false;
    bool m_Zeros = false;
    size_t m_Width = 0;
    int m_Decimals = -1;
};
#endif

#undef TNX_PARSED
#undef TNX_INPUT

#include <tnx/detail/PopMacros.h>
