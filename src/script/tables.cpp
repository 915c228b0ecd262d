#include "script/tables.h"

#include <algorithm>
#include <bit>

namespace oiw::script {
namespace {

uint32_t roomToGrow(uint32_t size) {
    return std::bit_ceil(std::max(size + size / 2 + 1, 4U));
}

}  // namespace

Value& Tables::insertAnywhere(Table& table, Key key, Budget& budget) {
    const bool needsKeys = table.isKeyed || key != table.length;
    if (table.length == table.capacity || needsKeys != table.isKeyed) {
        table = rebuild(table, roomToGrow(table.size), needsKeys, budget);
    }
    append(table, key, Value::of(0));
    return values(table).back();
}

void Tables::remove(Table& table, Key key, Budget& budget) {
    if (!table.isKeyed) {
        if (key + 1 == table.length) {
            table.size = --table.length;
            table.capacity = std::min(table.capacity, table.mostCapacity());
            return;
        }
        table = rebuild(table, roomToGrow(table.size), true, budget);
    }
    uint32_t* keys = &words_[table.firstWord];
    uint32_t* links = keys + table.capacity;
    uint32_t* link = &links[table.capacity + bucket(table, key)];
    while (keys[*link] != key) link = &links[*link];
    cells_[table.firstCell + *link] = {};
    *link = links[*link];
    --table.size;
}

Table Tables::copy(const Table& table, Budget& budget) {
    budget.charge(table.length);
    return rebuild(table, table.isKeyed ? roomToGrow(table.size) : table.size + 2, table.isKeyed, budget);
}

void Tables::reset(Table& table, uint32_t length, Budget& budget) {
    if (length > table.capacity) table = create(length, false, budget);
    table.size = table.length = length;
    table.capacity = std::min(table.capacity, table.mostCapacity());
}

Table Tables::create(uint32_t capacity, bool isKeyed, Budget& budget) {
    const Table table{.firstCell = static_cast<uint32_t>(cells_.size()),
                      .firstWord = static_cast<uint32_t>(words_.size()),
                      .capacity = capacity,
                      .isKeyed = isKeyed};
    budget.allocate(table.bytes());
    cells_.resize(cells_.size() + capacity);
    if (isKeyed) words_.resize(words_.size() + size_t{3} * capacity, none);
    return table;
}

void Tables::append(Table& table, Key key, Value value) {
    const uint32_t entry = table.length++;
    cells_[table.firstCell + entry] = value;
    if (value.type == Type::Undefined) return;
    ++table.size;
    if (!table.isKeyed) return;
    uint32_t* keys = &words_[table.firstWord];
    uint32_t* links = keys + table.capacity;
    keys[entry] = key;
    links[entry] = std::exchange(links[table.capacity + bucket(table, key)], entry);
}

Table Tables::rebuild(const Table& table, uint32_t capacity, bool isKeyed, Budget& budget) {
    Table rebuilt = create(capacity, isKeyed, budget);
    if (!isKeyed) {
        std::ranges::copy(values(table), cells_.begin() + rebuilt.firstCell);
        rebuilt.size = rebuilt.length = table.length;
        return rebuilt;
    }
    for (uint32_t entry = 0; entry < table.length; ++entry) {
        const Value value = cells_[table.firstCell + entry];
        if (value.type != Type::Undefined) append(rebuilt, key(table, entry), value);
    }
    return rebuilt;
}

void Tables::keep(Table& table) {
    const auto cells = cells_.begin() + table.firstCell;
    table.firstCell = static_cast<uint32_t>(keptCells_.size());
    keptCells_.insert(keptCells_.end(), cells, cells + table.capacity);
    if (!table.isKeyed) return;
    const auto words = words_.begin() + table.firstWord;
    table.firstWord = static_cast<uint32_t>(keptWords_.size());
    keptWords_.insert(keptWords_.end(), words, words + ptrdiff_t{3} * table.capacity);
}

void Tables::dropTheRest() {
    cells_.swap(keptCells_);
    words_.swap(keptWords_);
    keptCells_.clear();
    keptWords_.clear();
}

}  // namespace oiw::script
