#include "io/read/json/flavor.hpp"

#include <nlohmann/json.hpp>

#include "io/read/text.hpp"

namespace runlet::detail {

JsonFlavor json_flavor(const Input& input) {
  using Json = nlohmann::json;
  struct Found {
    JsonFlavor::Kind kind;
  };
  try {
    const Json rest = Json::parse(
        input.text(),
        [](int depth, Json::parse_event_t event, Json& key) {
          if (depth != 1 || event != Json::parse_event_t::key) return depth == 0;
          if (key == "frames" || key == "textures") throw Found{JsonFlavor::sheet};
          if (key == "shapes") throw Found{JsonFlavor::next_table};
          return false;
        },
        true, true);
  } catch (const Found& found) {
    return {found.kind};
  } catch (const Json::exception& error) {
    return {JsonFlavor::not_json, error.what()};
  }
  return {};
}

}  // namespace runlet::detail
