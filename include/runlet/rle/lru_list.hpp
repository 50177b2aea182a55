#pragma once

namespace runlet {

/// The links of an item on an `LruList`. Derive from it; the item must not move while it is listed.
class LruNode {
 public:
  LruNode() = default;
  LruNode(const LruNode&) = delete;
  LruNode& operator=(const LruNode&) = delete;

 private:
  friend class LruList;
  LruNode* newer_ = this;  // an unlisted node is a ring of one
  LruNode* older_ = this;
};

/// A doubly linked list in order of use. It owns nothing, and every operation is O(1).
class LruList {
 public:
  /// Makes `node` the most recently used, whether or not it was listed.
  void touch(LruNode& node) noexcept {
    remove(node);
    node.newer_ = &ends_;
    node.older_ = ends_.older_;
    ends_.older_->newer_ = &node;
    ends_.older_ = &node;
  }

  /// Takes `node` off its list, if it is on one.
  static void remove(LruNode& node) noexcept {
    node.newer_->older_ = node.older_;
    node.older_->newer_ = node.newer_;
    node.newer_ = node.older_ = &node;
  }

  /// The least recently used node, or null if the list is empty.
  LruNode* oldest() const noexcept { return newer_than(ends_); }

  /// The node that was used next after `node`, or null if there is none.
  LruNode* newer_than(const LruNode& node) const noexcept {
    return node.newer_ == &ends_ ? nullptr : node.newer_;
  }

 private:
  LruNode ends_;  // closes the ring between the newest and the oldest
};

}  // namespace runlet
