#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Small pieces for reading what people type. ASCII only, whatever the locale.

namespace runlet::detail {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }

std::string lower(std::string_view text);

/// Without the spaces, tabs and line ends at either end.
std::string_view trim(std::string_view text);

/// The trimmed pieces between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The value of a text that is nothing but digits in `base`.
std::optional<std::uint32_t> parse_digits(std::string_view text, int base = 10);

/// As `parse_digits`, in hexadecimal after "$" or "0x" and in binary after "%" or "0b".
std::optional<std::uint32_t> parse_number(std::string_view text);

}  // namespace runlet::detail
