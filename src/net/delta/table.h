// Rows of whole numbers, which can be sent as their difference from rows that the other end has. Anything
// that the schema describes can be made a row; see fields.h.
#pragma once

#include <memory>

#include "base/bit_codec.h"

namespace oiw::net {

using Row = std::span<const int64_t>;

class Table {
public:
    static constexpr size_t maxRows = 4096;
    static constexpr size_t maxRowLength = 2048;
    static constexpr size_t maxValues = 1 << 20;

    size_t size() const { return ends_.size(); }
    size_t valueCount() const { return values_.size(); }
    Row operator[](size_t index) const {
        const size_t start = index > 0 ? ends_[index - 1] : 0;
        return Row{values_}.subspan(start, ends_[index] - start);
    }

    void push(int64_t value) { values_.push_back(value); }
    void endRow() { ends_.push_back(static_cast<uint32_t>(values_.size())); }
    void add(Row row) {
        values_.insert(values_.end(), row.begin(), row.end());
        endRow();
    }
    void clear() {
        values_.clear();
        ends_.clear();
    }

    bool operator==(const Table&) const = default;

private:
    std::vector<int64_t> values_;
    std::vector<uint32_t> ends_;
};

// Never null. A table that has not changed is shared between frames, and so costs one bit and no comparing.
using SharedTable = std::shared_ptr<const Table>;

SharedTable emptyTable();
// Leaves `shared` as it is if it equals `table`.
void share(const Table& table, SharedTable& shared);

// Whether a row is best told from the old row with the same first value, or from that in the same place.
enum class RowMatch : uint8_t { ByKey, ByPlace };

void writeTable(base::BitWriter& out, const SharedTable& old, const SharedTable& now, RowMatch match);
SharedTable readTable(base::BitReader& in, const SharedTable& old);

}  // namespace oiw::net
