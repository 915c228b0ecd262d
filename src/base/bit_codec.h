// Two classes with the same members, so that one function can describe a type for writing and reading:
//
//     template <typename Codec> void describe(Codec& codec, Is<Door> auto& door) {
//         codec.integer(door.angle, 0, 90);
//         codec.flag(door.locked);
//     }
//
// Every value has a legal range, which sets its width in bits. Both directions throw an Error for a
// value outside it, so whatever a BitReader produces is safe to use.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

#include "base/bulk.h"

namespace oiw::base {

// T, const or not.
template <typename Actual, typename T>
concept Is = std::same_as<std::remove_const_t<Actual>, T>;

class BitWriter {
public:
    BitWriter() = default;
    // Writes over `spare`, whose memory `finish` gives back.
    explicit BitWriter(std::vector<uint8_t> spare) : bytes_{std::move(spare)} { bytes_.clear(); }

    template <typename Integer>
    void integer(const Integer& value, int64_t low, int64_t high) {
        writeInteger(static_cast<int64_t>(value), low, high);
    }

    template <typename Enum>
    void choice(const Enum& value, Enum last) {
        integer(value, 0, static_cast<int64_t>(last));
    }

    void flag(const bool& value) { writeBits(value ? 1 : 0, 1); }
    void bits64(const uint64_t& value);
    // Exact to the bit.
    void real(const float& value, float low, float high);
    // Rounded to a multiple of `step`.
    void coarse(const float& value, float low, float high, float step);
    // Without control characters.
    void text(const std::string& value, size_t maxBytes);

    template <typename Element, typename Describe>
    void list(const std::vector<Element>& elements, size_t maxCount, Describe describeElement) {
        integer(elements.size(), 0, static_cast<int64_t>(maxCount));
        for (const Element& element : elements) describeElement(element);
    }

    template <typename Value, typename Describe>
    void optional(const std::optional<Value>& value, Describe describeValue) {
        flag(value.has_value());
        if (value) describeValue(*value);
    }

    std::vector<uint8_t> finish() &&;

private:
    void writeInteger(int64_t value, int64_t low, int64_t high);
    void writeBits(uint64_t value, int count);

    std::vector<uint8_t> bytes_;
    uint64_t pending_ = 0;
    int pendingCount_ = 0;
};

class BitReader {
public:
    // `source` names the data in errors, and must outlive the reader.
    BitReader(ByteSpan bytes, std::string_view source) : bytes_{bytes}, source_{source} {}

    template <typename Integer>
    void integer(Integer& value, int64_t low, int64_t high) {
        value = static_cast<Integer>(readInteger(low, high));
    }

    template <typename Enum>
    void choice(Enum& value, Enum last) {
        integer(value, 0, static_cast<int64_t>(last));
    }

    void flag(bool& value) { value = readBits(1) != 0; }
    void bits64(uint64_t& value);
    void real(float& value, float low, float high);
    void coarse(float& value, float low, float high, float step);
    void text(std::string& value, size_t maxBytes);

    template <typename Element, typename Describe>
    void list(std::vector<Element>& elements, size_t maxCount, Describe describeElement) {
        elements.resize(static_cast<size_t>(readInteger(0, static_cast<int64_t>(maxCount))));
        for (Element& element : elements) describeElement(element);
    }

    template <typename Value, typename Describe>
    void optional(std::optional<Value>& value, Describe describeValue) {
        value.reset();
        if (readBits(1) != 0) describeValue(value.emplace());
    }

    // Throws if whole bytes are left over.
    void finish() const;

    [[noreturn]] void fail(std::string_view cause) const;

private:
    int64_t readInteger(int64_t low, int64_t high);
    uint64_t readBits(int count);

    ByteSpan bytes_;
    std::string_view source_;
    size_t position_ = 0;
    uint64_t pending_ = 0;
    int pendingCount_ = 0;
};

}  // namespace oiw::base
