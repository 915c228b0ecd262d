// Two more codecs for the schema's descriptions, beside those of base/bit_codec.h: they turn a value into a
// row of a table and back. What the schema leaves out, as usual or absent, still takes its places, filled
// with zeros. So each field keeps its column from one frame to the next.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>

#include "net/delta/table.h"

namespace oiw::net {

inline int64_t stepsOf(float value, float step) {
    return static_cast<int64_t>(std::floor(value / step + 0.5F));
}

class FieldWriter {
public:
    explicit FieldWriter(Table& table) : table_{table} {}

    void integer(const auto& value, int64_t /*low*/, int64_t /*high*/) { push(static_cast<int64_t>(value)); }
    void choice(const auto& value, auto /*last*/) { push(static_cast<int64_t>(value)); }
    void flag(bool value) { push(value ? 1 : 0); }
    void bits64(uint64_t value) { push(static_cast<int64_t>(value)); }
    void real(float value, float /*low*/, float /*high*/) { push(std::bit_cast<int32_t>(value)); }
    void coarse(float value, float low, float high, float step) {
        push(stepsOf(std::clamp(value, low, high), step));
    }

    void text(const std::string& value, size_t /*maxBytes*/) {
        push(std::ssize(value));
        for (const char letter : value) push(static_cast<uint8_t>(letter));
    }

    void list(const auto& elements, size_t /*maxCount*/, auto describeElement) {
        push(std::ssize(elements));
        for (const auto& element : elements) describeElement(element);
    }

    template <typename Value>
    void optional(const std::optional<Value>& value, auto describeValue) {
        static const Value none{};
        part(value.has_value(), [&] { describeValue(value ? *value : none); });
    }

    void part(bool present, auto describeValue) {
        flag(present);
        absences_ += present ? 0 : 1;
        describeValue();
        absences_ -= present ? 0 : 1;
    }

private:
    void push(int64_t value) { table_.push(absences_ > 0 ? 0 : value); }

    Table& table_;
    int absences_ = 0;
};

// It throws for a value outside its range, as a BitReader does.
class FieldReader {
public:
    // Errors go through `source`.
    FieldReader(Row row, const base::BitReader& source) : row_{row}, source_{source} {}

    template <typename Integer>
    void integer(Integer& value, int64_t low, int64_t high) {
        if (const auto taken = take(low, high)) value = static_cast<Integer>(*taken);
    }
    void choice(auto& value, auto last) { integer(value, 0, static_cast<int64_t>(last)); }
    void flag(bool& value) { integer(value, 0, 1); }
    void bits64(uint64_t& value) { integer(value, INT64_MIN, INT64_MAX); }

    void real(float& value, float low, float high) {
        const auto taken = take(INT32_MIN, INT32_MAX);
        if (!taken) return;
        value = std::bit_cast<float>(static_cast<int32_t>(*taken));
        if (std::isnan(value) || value < low || value > high) fail("a number is outside its range");
    }

    void coarse(float& value, float low, float high, float step) {
        if (const auto taken = take(stepsOf(low, step), stepsOf(high, step)))
            value = static_cast<float>(*taken) * step;
    }

    void text(std::string& value, size_t maxBytes) {
        resize(value, maxBytes);
        for (char& letter : value) {
            integer(letter, ' ', UINT8_MAX);
            if (letter == '\x7F') fail("text with control characters");
        }
    }

    void list(auto& elements, size_t maxCount, auto describeElement) {
        resize(elements, maxCount);
        for (auto& element : elements) describeElement(element);
    }

    template <typename Value>
    void optional(std::optional<Value>& value, auto describeValue) {
        if (absences_ > 0 && value) return part([] {}, [&] { describeValue(*value); });
        value.emplace();
        bool present = absences_ == 0;
        part([&] { present = false; }, [&] { describeValue(*value); });
        if (!present) value.reset();
    }

    // `ifAbsent` runs first, and only for the outermost part that is.
    void part(auto ifAbsent, auto describeValue) {
        bool present = true;
        flag(present);
        if (!present) ifAbsent();
        absences_ += present ? 0 : 1;
        describeValue();
        absences_ -= present ? 0 : 1;
    }

    void finish() const {
        if (!row_.empty()) fail("a row goes on after its end");
    }

    bool isSkipping() const { return absences_ > 0; }
    [[noreturn]] void fail(std::string_view cause) const { source_.fail(cause); }

private:
    std::optional<int64_t> take(int64_t low, int64_t high) {
        if (row_.empty()) fail("a row is cut short");
        const int64_t value = row_.front();
        row_ = row_.subspan(1);
        if (absences_ > 0) return std::nullopt;
        if (value < low || value > high) fail("a number is outside its range");
        return value;
    }

    void resize(auto& sequence, size_t maxCount) {
        size_t size = sequence.size();
        integer(size, 0, static_cast<int64_t>(maxCount));
        sequence.resize(size);
    }

    Row row_;
    const base::BitReader& source_;
    int absences_ = 0;
};

// The schema's calls of these two names find the overloads here, by their first argument.
template <typename Value>
void unless(FieldWriter& codec, Value& value, const std::remove_const_t<Value>& usual, auto describeValue) {
    codec.part(!(value == usual), describeValue);
}

template <typename Value>
void unless(FieldReader& codec, Value& value, const std::remove_const_t<Value>& usual, auto describeValue) {
    codec.part([&] { value = usual; }, describeValue);
}

inline void require(FieldReader& codec, bool holds, std::string_view otherwise) {
    if (!holds && !codec.isSkipping()) codec.fail(otherwise);
}

}  // namespace oiw::net
