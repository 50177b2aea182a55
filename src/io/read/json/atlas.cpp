#include "io/read/json/atlas.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "io/read/json/events.hpp"
#include "io/read/text.hpp"

namespace runlet::detail::json {
namespace {

/// The objects and arrays that matter.
enum class Scope : std::uint8_t {
  outside,
  root,
  meta,
  pages,
  page,
  entries,
  entry,
  tags,
  tag,
  slices,
  slice,
  keys,
  key,
  animations,
  animation,
  related,
  box,
  ignored,
};

struct Door {
  Scope from;
  std::string_view key;  ///< in lower case; empty for any member or element
  Scope to;
};
constexpr std::array<Door, 16> doors = {{
    {Scope::entries, "", Scope::entry},
    {Scope::outside, "", Scope::root},
    {Scope::root, "frames", Scope::entries},
    {Scope::root, "meta", Scope::meta},
    {Scope::root, "textures", Scope::pages},
    {Scope::root, "animations", Scope::animations},
    {Scope::pages, "", Scope::page},
    {Scope::page, "frames", Scope::entries},
    {Scope::meta, "frametags", Scope::tags},
    {Scope::meta, "slices", Scope::slices},
    {Scope::meta, "related_multi_packs", Scope::related},
    {Scope::tags, "", Scope::tag},
    {Scope::slices, "", Scope::slice},
    {Scope::slice, "keys", Scope::keys},
    {Scope::keys, "", Scope::key},
    {Scope::animations, "", Scope::animation},
}};

class Parser final : public Listener {
 public:
  explicit Parser(const Input& input) : input_(input), limits_(input.path) {}

  Atlas run() && {
    if (const auto error = listen(input_)) input_.fail("{}", *error);
    if (!top_page_.entries.empty()) atlas_.pages.push_back(std::move(top_page_));
    return std::move(atlas_);
  }

 private:
  struct Level {
    Scope scope;
    bool is_array;
  };

  Scope scope() const { return levels_.back().scope; }
  Entry& entry() { return page_->entries.back(); }

  bool on_key(std::string& key) override {
    key_ = lower(key);
    name_ = std::move(key);
    return true;
  }

  bool on_open(bool is_array) override {
    if (levels_.size() > 64) input_.fail("the JSON is nested over 64 deep: export it again");
    if (levels_.back().is_array) key_.clear();
    const auto door = std::ranges::find_if(doors, [&](const Door& candidate) {
      return candidate.from == scope() && (candidate.key.empty() || candidate.key == key_);
    });
    Scope next = Scope::ignored;
    if (door != doors.end()) {
      next = door->to;
      start(next, is_array);
    } else if (Box* box = find_box()) {
      next = Scope::box;
      box_ = box;
    }
    levels_.push_back({next, is_array});
    return true;
  }

  bool on_close() override {
    if (scope() == Scope::page) page_ = &top_page_;
    levels_.pop_back();
    return true;
  }

  void start(Scope next, bool is_array) {
    if (next == Scope::entry) {
      if (is_array) fail_not_a_sheet("a frame is a list");
      limits_.check_frames(++frames_);
      page_->entries.emplace_back();
      if (!levels_.back().is_array) entry().name = name_;
      return;
    }
    count_item();
    if (next == Scope::page) page_ = &atlas_.pages.emplace_back();
    if (next == Scope::tag) atlas_.tags.emplace_back();
    if (next == Scope::slice) atlas_.slices.emplace_back();
    if (next == Scope::key) atlas_.slices.back().items.emplace_back();
    if (next == Scope::animation) {
      if (!is_array || levels_.back().is_array) {
        fail_not_a_sheet("\"animations\" does not map names to lists of frames");
      }
      atlas_.animations.push_back({name_});
    }
  }

  /// Each costs far more memory than its few bytes of text.
  void count_item() {
    if (++items_ <= 8 * max_frames) return;
    input_.fail("its tags, slices and animations have over {} entries: split it up", items_ - 1);
  }

  Box* find_box() {
    if (scope() == Scope::entry) {
      if (key_ == "frame") return &entry().frame;
      if (key_ == "spritesourcesize") return &entry().trim;
      if (key_ == "sourcesize") return &entry().source;
      if (key_ == "pivot") return &entry().pivot;
      if (key_ == "anchor") return &entry().anchor;
    } else if (scope() == Scope::key) {
      if (key_ == "bounds") return &atlas_.slices.back().items.back().bounds;
      if (key_ == "pivot") return &atlas_.slices.back().items.back().pivot;
    } else if (scope() == Scope::meta || scope() == Scope::page) {
      if (key_ == "size") return &page_->size;
    }
    return nullptr;
  }

  bool on_value(const Json& value) override {
    if (levels_.back().is_array) key_.clear();
    switch (scope()) {
      case Scope::box:
        set_box(value);
        break;
      case Scope::entry:
        set_entry(value);
        break;
      case Scope::tag:
        set_tag(atlas_.tags.back(), value);
        break;
      case Scope::entries:
        fail_not_a_sheet("a frame is not an object");
      default:
        set_other(value);
    }
    return true;
  }

  void set_box(const Json& value) {
    if (key_ == "x") box_->x = number(value);
    if (key_ == "y") box_->y = number(value);
    if (key_ == "w") box_->w = number(value);
    if (key_ == "h") box_->h = number(value);
  }

  void set_entry(const Json& value) {
    if (key_ == "filename" && !entry().name) entry().name = text(value);
    if (key_ == "rotated") entry().rotated = truth(value);
    if (key_ == "trimmed") entry().trimmed = truth(value);
    if (key_ == "duration") entry().duration_ms = number(value);
  }

  void set_tag(Tag& tag, const Json& value) const {
    if (key_ == "name") tag.name = text(value);
    if (key_ == "direction") tag.direction = text(value);
    if (key_ == "from") tag.from = number(value);
    if (key_ == "to") tag.to = number(value);
    if (key_ == "repeat") tag.repeat = number(value);
  }

  void set_other(const Json& value) {
    if (scope() == Scope::animation || scope() == Scope::related) {
      count_item();
      (scope() == Scope::related ? atlas_.related : atlas_.animations.back().items)
          .push_back(text(value));
    } else if ((scope() == Scope::meta || scope() == Scope::page) && key_ == "image") {
      page_->image = text(value);
    } else if (scope() == Scope::meta && key_ == "app") {
      const std::string app = lower(text(value));
      atlas_.from_aseprite =
          app.find("aseprite") != std::string::npos || app.find("libresprite") != std::string::npos;
    } else if (scope() == Scope::slice && key_ == "name") {
      atlas_.slices.back().name = text(value);
    } else if (scope() == Scope::key && key_ == "frame") {
      atlas_.slices.back().items.back().frame = number(value);
    }
  }

  static std::string text(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
  }

  /// Exporters put some values in quotes.
  static Json unquoted(const Json& value) {
    if (!value.is_string() || text(value).size() > 32) return value;
    return Json::parse(lower(text(value)), nullptr, false);
  }

  double number(const Json& value) const {
    const Json plain = unquoted(value);
    if (!plain.is_number()) fail_type(value, "a number");
    return plain.get<double>();
  }

  bool truth(const Json& value) const {
    const Json plain = unquoted(value);
    if (plain != true && plain != false && plain != 0 && plain != 1) {
      fail_type(value, "true or false");
    }
    return plain == true || plain == 1;
  }

  [[noreturn]] void fail_type(const Json& value, std::string_view wanted) const {
    const bool in_frame = std::ranges::count(levels_, Scope::entry, &Level::scope) > 0;
    input_.fail("{}: \"{}\" is {}, not {}: mend the JSON or export it again",
                in_frame ? fmt::format("frame {}", frames_ - 1) : "meta", name_,
                value.dump().substr(0, 40), wanted);
  }

  [[noreturn]] void fail_not_a_sheet(std::string_view cause) const {
    input_.fail("{}, a layout that is not supported: export it as JSON (Hash) or JSON (Array)",
                cause);
  }

  const Input& input_;
  Limits limits_;
  Atlas atlas_;
  Page top_page_;  // of "frames" and "meta"
  Page* page_ = &top_page_;
  Box* box_ = nullptr;
  std::vector<Level> levels_ = {{Scope::outside, false}};
  std::string name_, key_;  // the latest key, as written and in lower case
  int frames_ = 0, items_ = 0;
};

}  // namespace

Atlas parse_atlas(const Input& input) { return Parser(input).run(); }

int whole(double value) {
  constexpr double most = 1 << 29;
  return static_cast<int>(std::floor(std::clamp(value, -most, most)));
}

}  // namespace runlet::detail::json
