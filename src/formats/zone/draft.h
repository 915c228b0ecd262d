// Builds a linked zone, struct by struct and by field name, for writeStream. The counterpart of record.h.
// All that is not set is zero or null.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/bulk.h"
#include "formats/zone/stream.h"

namespace oiw::formats::zone {

class ZoneDraft;

// One struct, or the first of an array.
class Draft {
public:
    const Type& type() const { return *type_; }

    // The struct `index` places further on in the same array.
    Draft operator[](size_t index) const;

    // Throws for an integer that does not fit the field. Other types must be of the field's size.
    template <typename T>
    void set(std::string_view field, const T& value, uint32_t index = 0) const {
        if constexpr (std::is_integral_v<T>) {
            setInteger(field, static_cast<int64_t>(value), index);
        } else {
            setValue(field, std::as_bytes(std::span{&value, 1}), index);
        }
    }

    // Sets a string, a script string, or a pointer to the asset of that name. An asset that has not been
    // added becomes a reference. No name is a null pointer.
    void setText(std::string_view field, std::string_view text, uint32_t index = 0) const;
    // The same, where this is itself an element of an array of strings or script strings.
    void setText(std::string_view text) const;

    // A struct that is held by value.
    Draft child(std::string_view field) const;

    // Points the field at `count` new elements, or at nothing for none. A tail must be added before
    // anything else is. The field that holds the count is the caller's to set.
    Draft allocate(std::string_view field, size_t count = 1) const;

    // Allocates a copy of plain data.
    template <typename T>
    Draft setArray(std::string_view field, const std::vector<T>& elements) const {
        return copyIn(field, std::as_bytes(std::span{elements}));
    }
    template <typename T>
    Draft setArray(std::string_view field, const base::Bulk<T>& elements) const {
        return copyIn(field, std::as_bytes(elements.bytes()));
    }

    // The same for a shared field, but an array that the zone has already is not stored again. It is known by
    // its address, so it must outlive the draft.
    void shareArray(std::string_view field, base::ByteSpan elements) const;

    // Points a shared field into an array that the stream holds earlier.
    void pointAt(std::string_view field, const Draft& target) const;
    // Makes room for a field that lies in the runtime block.
    void reserve(std::string_view field) const;

private:
    friend class ZoneDraft;

    Draft(ZoneDraft& zone, const Type& type, uint32_t position)
        : zone_{&zone}, type_{&type}, position_{position} {}

    void setInteger(std::string_view field, int64_t value, uint32_t index) const;
    void setValue(std::string_view field, std::span<const std::byte> bytes, uint32_t index) const;
    Draft copyIn(std::string_view field, std::span<const std::byte> bytes) const;

    ZoneDraft* zone_;
    const Type* type_;
    uint32_t position_;
};

class ZoneDraft {
public:
    explicit ZoneDraft(const Layout& layout);

    // Adds an asset of that struct to the zone's list. Add an asset before those that name it.
    Draft addAsset(std::string_view typeName, std::string_view name);

    // The result lies in this object.
    LinkedZone finish();

private:
    friend class Draft;

    uint32_t allocate(size_t size);
    void store(uint32_t position, const void* bytes, size_t size);
    void link(uint32_t pointer, uint32_t data);
    uint32_t intern(std::string_view text);
    uint16_t symbol(std::string_view text);
    uint32_t newAsset(const Type& type, std::string_view name);
    uint32_t findOrRefer(const Type& type, std::string_view name);

    const Layout& layout_;
    std::vector<uint8_t> memory_;
    std::map<std::string, uint32_t, std::less<>> strings_;
    std::map<std::string, uint16_t, std::less<>> symbols_;
    std::map<std::pair<uint32_t, std::string>, uint32_t> assets_;  // by type number and lower-case name
    std::map<std::pair<const uint8_t*, size_t>, uint32_t> sharedArrays_;
    std::vector<LinkedZone::Asset> entries_;
};

}  // namespace oiw::formats::zone
