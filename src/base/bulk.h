// Bulk<T> is a read-only array that shares ownership of the buffer that it lies in. Vertices, indices
// and pixels stay where their file was inflated. Files have no padding, so the elements may be
// misaligned and are returned by value.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/error.h"

namespace oiw::base {

static_assert(std::endian::native == std::endian::little, "game files are read in place");

using ByteSpan = std::span<const uint8_t>;

inline std::string_view asText(ByteSpan bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteSpan asBytes(std::string_view text) {
    return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

template <typename T>
class Bulk {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    class Iterator {
    public:
        explicit Iterator(const uint8_t* at) : at_{at} {}
        T operator*() const { return load(at_); }
        Iterator& operator++() {
            at_ += sizeof(T);
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const uint8_t* at_;
    };

    Bulk() = default;

    // A view of `bytes`, which `owner` keeps alive.
    Bulk(std::shared_ptr<const void> owner, ByteSpan bytes) : owner_{std::move(owner)}, bytes_{bytes} {}

    explicit Bulk(std::vector<T> elements) {
        const auto kept = std::make_shared<const std::vector<T>>(std::move(elements));
        bytes_ = {reinterpret_cast<const uint8_t*>(kept->data()), kept->size() * sizeof(T)};
        owner_ = kept;
    }

    size_t size() const { return bytes_.size() / sizeof(T); }
    bool empty() const { return bytes_.empty(); }
    ByteSpan bytes() const { return bytes_; }

    T operator[](size_t index) const { return load(bytes_.data() + index * sizeof(T)); }
    Iterator begin() const { return Iterator{bytes_.data()}; }
    Iterator end() const { return Iterator{bytes_.data() + size() * sizeof(T)}; }

    // `count` elements of type U, starting at element `first` of this array. The caller has checked them.
    template <typename U = T>
    Bulk<U> slice(size_t first, size_t count) const {
        OIW_ASSERT(first <= size() && count <= (bytes_.size() - first * sizeof(T)) / sizeof(U));
        return {owner_, bytes_.subspan(first * sizeof(T), count * sizeof(U))};
    }

private:
    static T load(const uint8_t* at) {
        T value;
        std::memcpy(&value, at, sizeof(T));
        return value;
    }

    std::shared_ptr<const void> owner_;
    ByteSpan bytes_;
};

using Bytes = Bulk<uint8_t>;

}  // namespace oiw::base
