// One function that both reads an asset from its struct and writes it there, so that the two cannot disagree:
//
//     void exchange(const Exchange& io, Preset& preset) { io.value("mass", preset.mass); }
//
// Each call fills its argument from a Record, or stores it in a Draft.
#pragma once

#include <optional>
#include <vector>

#include "formats/zone/draft.h"
#include "formats/zone/record.h"

namespace oiw::formats::zone {

class Exchange {
public:
    explicit Exchange(const Record& record) : record_{record} {}
    explicit Exchange(const Draft& draft) : draft_{draft} {}

    bool isReading() const { return record_.has_value(); }

    template <typename T>
    void value(std::string_view field, T& member, uint32_t index = 0) const {
        if (record_) {
            member = record_->get<T>(field, index);
        } else {
            draft_->set(field, member, index);
        }
    }

    // For what follows from the rest, and so is only written.
    template <typename T>
    void derived(std::string_view field, T figure) const {
        if (draft_) draft_->set(field, figure);
    }

    template <typename Enumeration>
    void choice(std::string_view field, Enumeration& member, Enumeration last) const {
        member =
            static_cast<Enumeration>(upTo(field, static_cast<uint32_t>(member), static_cast<uint32_t>(last)));
    }

    // A string, a script string or an asset's name. Empty is null.
    void text(std::string_view field, std::string& member, uint32_t index = 0) const;

    // Plain data behind a pointer. The field that holds its count is the caller's to write.
    template <typename T>
    void bulk(std::string_view field, base::Bulk<T>& member) const {
        if (record_) {
            member = record_->array(field).bulk<T>();
        } else {
            draft_->setArray(field, member);
        }
    }

    // The one struct that the field holds or points at. Reading throws for a null pointer.
    Exchange child(std::string_view field) const;

    // The struct behind a pointer that may be null. Writing makes one if it is `wanted`.
    std::optional<Exchange> pointee(std::string_view field, bool wanted) const;

    // The first `count` structs that the field holds or points at. Reading gives none for a null pointer.
    std::vector<Exchange> elements(std::string_view field, size_t count) const;

    // Calls `each(element, member)` for an array whose length is in `countField`.
    template <typename T, typename Each>
    void list(std::string_view field, std::string_view countField, std::vector<T>& members, Each each) const {
        size_t count = members.size();
        value(countField, count);
        const std::vector<Exchange> structs = elements(field, count);
        members.resize(structs.size());
        for (size_t index = 0; index < structs.size(); ++index) each(structs[index], members[index]);
    }

private:
    uint32_t upTo(std::string_view field, uint32_t number, uint32_t last) const;

    std::optional<Record> record_;
    std::optional<Draft> draft_;
};

}  // namespace oiw::formats::zone
