#include "net/delta/table.h"

#include <algorithm>

#include "net/delta/codes.h"

namespace oiw::net {
namespace {

int64_t valueAt(Row row, size_t index) {
    return index < row.size() ? row[index] : 0;
}

// Its change of length, then each value that differs after the distance to it, then a zero.
void writeRow(base::BitWriter& out, Row old, Row now) {
    writeSigned(out, std::ssize(now) - std::ssize(old));
    size_t next = 0;
    for (size_t index = 0; index < now.size(); ++index) {
        if (now[index] == valueAt(old, index)) continue;
        writeCount(out, index + 1 - next, 1);
        writeChange(out, valueAt(old, index), now[index]);
        next = index + 1;
    }
    writeCount(out, 0, 1);
}

void readRow(base::BitReader& in, Row old, Table& table) {
    const int64_t signedLength = std::ssize(old) + readSigned(in);
    if (signedLength < 0 || signedLength > int64_t{Table::maxRowLength}) in.fail("a row is too long");
    const auto length = static_cast<size_t>(signedLength);
    size_t index = 0;
    while (const size_t distance = readCount(in, length - index, 1)) {
        for (const size_t changed = index + distance - 1; index < changed; ++index)
            table.push(valueAt(old, index));
        table.push(readChange(in, valueAt(old, index++)));
    }
    for (; index < length; ++index) table.push(valueAt(old, index));
    table.endRow();
}

// An index into `old`, or its size for none.
size_t findModel(const Table& old, size_t cursor, Row row, RowMatch match) {
    if (match == RowMatch::ByPlace) return cursor;
    for (size_t step = 0; step < old.size(); ++step) {
        const size_t index = (cursor + step) % old.size();
        if (valueAt(old[index], 0) == valueAt(row, 0)) return index;
    }
    return old.size();
}

}  // namespace

SharedTable emptyTable() {
    static const SharedTable empty = std::make_shared<const Table>();
    return empty;
}

void share(const Table& table, SharedTable& shared) {
    if (table != *shared) shared = std::make_shared<const Table>(table);
}

// Runs of rows that are kept take turns with single rows that are told from a model, or from nothing.
void writeTable(base::BitWriter& out, const SharedTable& old, const SharedTable& now, RowMatch match) {
    if (!writeFlag(out, old != now)) return;
    const Table& before = *old;
    const Table& after = *now;
    writeSigned(out, static_cast<int64_t>(after.size()) - static_cast<int64_t>(before.size()));
    for (size_t row = 0, cursor = 0; row < after.size(); ++row) {
        const size_t start = row;
        for (; row < after.size() && cursor < before.size() && std::ranges::equal(after[row], before[cursor]);
             ++row)
            ++cursor;
        writeCount(out, row - start);
        if (row == after.size()) break;
        const size_t model = findModel(before, cursor, after[row], match);
        if (writeFlag(out, model < before.size())) {
            writeSigned(out, static_cast<int64_t>(model) - static_cast<int64_t>(cursor));
            cursor = model + 1;
        }
        writeRow(out, model < before.size() ? before[model] : Row{}, after[row]);
    }
}

SharedTable readTable(base::BitReader& in, const SharedTable& old) {
    if (!readFlag(in)) return old;
    const Table& before = *old;
    const auto rows = static_cast<size_t>(static_cast<int64_t>(before.size()) + readSigned(in));
    if (rows > Table::maxRows) in.fail("a table has too many rows");
    auto table = std::make_shared<Table>();
    for (size_t cursor = 0; table->size() < rows;) {
        for (size_t kept = readCount(in, std::min(rows - table->size(), before.size() - cursor)); kept > 0;
             --kept)
            table->add(before[cursor++]);
        if (table->valueCount() > Table::maxValues) in.fail("a table is too large");
        if (table->size() == rows) break;
        Row model;
        if (readFlag(in)) {
            cursor = static_cast<size_t>(static_cast<int64_t>(cursor) + readSigned(in));
            if (cursor >= before.size()) in.fail("a row refers to one that does not exist");
            model = before[cursor++];
        }
        readRow(in, model, *table);
    }
    return table;
}

}  // namespace oiw::net
