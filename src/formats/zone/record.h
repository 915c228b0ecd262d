// Reads the structs of a linked zone by field name: `model.array("surfaces")[0].get<int>("vertexCount")`.
// Shared pointers can make data pose as any struct, so each access is checked against the buffer.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>

#include "base/bulk.h"
#include "formats/zone/stream.h"

namespace oiw::formats::zone {

class Record;
class Records;

// The zone that records are read from.
class RecordSource {
public:
    // `memory` is the buffer that `zone` lies in. Bulk data is handed out as views of it.
    RecordSource(const LinkedZone& zone, base::Bytes memory);

    Record asset(const LinkedZone::Asset& asset);

private:
    friend class Record;
    friend class Records;

    // A small zone can point at the same large data from many places. To keep the work and the memory in
    // proportion to its size, all reading draws on one allowance.
    void spend(size_t bytes);
    std::string_view textAt(uint32_t pointerPosition);
    uint32_t pointerAt(uint32_t position) const;

    const LinkedZone& zone_;
    base::Bytes memory_;
    size_t allowance_;
};

// One struct.
class Record {
public:
    const Type& type() const { return *type_; }
    uint32_t position() const { return position_; }
    // For structs that differ between games.
    bool has(std::string_view field) const { return type_->fieldsByName.contains(field); }

    // Integers convert from the field's own width. Other types must be of the field's size.
    template <typename T>
    T get(std::string_view field, uint32_t index = 0) const {
        if constexpr (std::is_integral_v<T>) {
            return static_cast<T>(integer(field, index));
        } else {
            T value;
            std::memcpy(static_cast<void*>(&value), valueBytes(field, index, sizeof(T)), sizeof(T));
            return value;
        }
    }

    // A string, a script string, or the name of the asset that the field points at, without the comma that
    // marks a reference. Empty for null.
    std::string text(std::string_view field, uint32_t index = 0) const;

    // An asset's name as stored: a reference starts with a comma. One without a name goes by its kind.
    std::string assetName() const;

    // What the field holds or points at. Empty for a null pointer.
    Records array(std::string_view field) const;
    // For a count that the layout does not give, or takes from an enclosing struct.
    Records array(std::string_view field, size_t count) const;
    // The one struct that the field holds or points at. Throws for a null pointer.
    Record child(std::string_view field) const;

    // Counts bytes that are made from this struct, such as inflated ones, towards the zone's allowance.
    void spend(size_t bytes) const { source_->spend(bytes); }

private:
    friend class RecordSource;
    friend class Records;

    Record(RecordSource& source, const Type& type, uint32_t position)
        : source_{&source}, type_{&type}, position_{position} {}

    int64_t integer(std::string_view field, uint32_t index) const;
    const uint8_t* valueBytes(std::string_view field, uint32_t index, size_t size) const;
    Records target(const Field& field, uint32_t index, int64_t count) const;

    RecordSource* source_;
    const Type* type_;
    uint32_t position_;
};

// An array, known to lie within the zone.
class Records {
public:
    class Iterator {
    public:
        Iterator(const Records& records, size_t index) : records_{&records}, index_{index} {}
        Record operator*() const { return (*records_)[index_]; }
        Iterator& operator++() {
            ++index_;
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const Records* records_;
        size_t index_;
    };

    size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    uint32_t position() const { return position_; }
    Iterator begin() const { return {*this, 0}; }
    Iterator end() const { return {*this, size_}; }

    // These throw for an index beyond the end.
    Record operator[](size_t index) const;
    std::string text(size_t index) const;
    Records part(size_t first, size_t count) const;

    // The elements where they lie, seen as T.
    template <typename T>
    base::Bulk<T> bulk() const {
        const base::Bytes all = bytes();
        return all.slice<T>(0, all.size() / sizeof(T));
    }

private:
    friend class Record;
    friend class RecordSource;

    Records(RecordSource& source, const Type& type, uint32_t position, int64_t size);
    base::Bytes bytes() const;

    RecordSource* source_;
    const Type* type_;
    uint32_t position_;
    size_t size_;
};

}  // namespace oiw::formats::zone
