#pragma once

#include <algorithm>
#include <array>
#include <span>

namespace oiw::scene {

// Keeps the newest `Capacity` items.
template <typename Item, size_t Capacity>
class Recent {
public:
    void add(const Item& item) { items_[added_++ % Capacity] = item; }
    void clear() { added_ = 0; }
    std::span<Item> items() { return {items_.data(), std::min(added_, Capacity)}; }
    std::span<const Item> items() const { return {items_.data(), std::min(added_, Capacity)}; }

private:
    std::array<Item, Capacity> items_{};
    size_t added_ = 0;
};

}  // namespace oiw::scene
