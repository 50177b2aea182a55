#include "io/read/json/flavor.hpp"

#include "io/read/json/events.hpp"
#include "io/read/text.hpp"

namespace runlet::detail {
namespace {

/// Stops at the first top-level key that tells.
class Taster final : public json::Listener {
 public:
  JsonFlavor::Kind kind() const { return kind_; }

 private:
  bool on_key(std::string& key) override {
    if (depth_ != 1) return true;
    key = lower(key);
    if (key == "frames" || key == "textures") kind_ = JsonFlavor::sheet;
    if (key == "shapes") kind_ = JsonFlavor::next_table;
    return kind_ == JsonFlavor::other;
  }
  bool on_open(bool /*is_array*/) override { return ++depth_ > 0; }
  bool on_close() override { return --depth_ >= 0; }
  bool on_value(const json::Json& /*value*/) override { return true; }

  JsonFlavor::Kind kind_ = JsonFlavor::other;
  int depth_ = 0;
};

}  // namespace

JsonFlavor json_flavor(const Input& input) {
  Taster taster;
  if (auto error = taster.listen(input)) return {JsonFlavor::not_json, std::move(*error)};
  return {taster.kind()};
}

}  // namespace runlet::detail
