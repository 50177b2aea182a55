#include "io/read/json/events.hpp"

namespace runlet::detail::json {

std::optional<std::string> Listener::listen(const Input& input) {
  constexpr bool strict = true;
  constexpr bool allow_comments = true;
  Json::sax_parse(input.text(), static_cast<nlohmann::json_sax<Json>*>(this),
                  Json::input_format_t::json, strict, allow_comments);
  return error_;
}

bool Listener::parse_error(std::size_t /*byte*/, const std::string& /*token*/,
                           const Json::exception& error) {
  std::string_view cause = error.what();
  cause.remove_prefix(cause.find("] ") + 2);
  if (cause.starts_with("parse error at ")) cause.remove_prefix(cause.find("line"));
  cause = cause.substr(0, cause.find("; last read"));  // that can be megabytes
  const bool is_encoding = cause.find("UTF-8") != std::string_view::npos;
  error_ = fmt::format("{}: {}", cause.substr(0, 200),
                       is_encoding ? "save it as UTF-8" : "mend the JSON or export it again");
  return false;
}

}  // namespace runlet::detail::json
