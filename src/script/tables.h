// What arrays, objects and waiting threads keep their values in. All tables share two vectors, which the
// collector compacts, so a warm machine does not call the allocator and copying one is a few block copies.
#pragma once

#include <span>
#include <utility>

#include "script/budget.h"
#include "script/code.h"

namespace oiw::script {

// Entries stay in the order in which they were added. While the keys are 0, 1, 2 and so on, none is stored.
struct Table {
    uint32_t firstCell = 0;
    uint32_t firstWord = 0;  // of keys, then links, then buckets: `capacity` of each
    uint32_t length = 0;     // removed entries included
    uint32_t size = 0;
    uint32_t capacity = 0;  // a power of two, if keyed
    bool isKeyed = false;

    int64_t bytes() const { return int64_t{capacity} * (isKeyed ? 28 : 16); }
    // No table has more room, so a few saved bytes cannot claim much memory.
    uint32_t mostCapacity() const { return 4 * length + 8; }
};

// Any call that takes a Budget may move the values.
class Tables {
public:
    explicit Tables(uint64_t seed) : seed_{seed} {}

    const Value* find(const Table& table, Key key) const {
        if (!table.isKeyed) return key < table.length ? &cells_[table.firstCell + key] : nullptr;
        const uint32_t* keys = &words_[table.firstWord];
        const uint32_t* links = keys + table.capacity;
        for (uint32_t entry = links[table.capacity + bucket(table, key)]; entry != none;
             entry = links[entry]) {
            if (keys[entry] == key) return &cells_[table.firstCell + entry];
        }
        return nullptr;
    }
    Value* find(const Table& table, Key key) {
        return const_cast<Value*>(std::as_const(*this).find(table, key));
    }

    // Undefined for a removed entry.
    std::span<Value> values(const Table& table) { return {cells_.data() + table.firstCell, table.length}; }
    std::span<const Value> values(const Table& table) const {
        return {cells_.data() + table.firstCell, table.length};
    }
    Key key(const Table& table, uint32_t entry) const {
        return table.isKeyed ? words_[table.firstWord + entry] : entry;
    }

    // For a key that the table lacks. The caller puts a defined value in the place that it gives.
    Value& insert(Table& table, Key key, Budget& budget) {
        if (table.isKeyed || key != table.length || key == table.capacity)
            return insertAnywhere(table, key, budget);
        table.size = ++table.length;
        return cells_[table.firstCell + key];
    }
    // For one that it has.
    void remove(Table& table, Key key, Budget& budget);
    Table copy(const Table& table, Budget& budget);
    // Makes it a plain list whose values the caller is to write.
    void reset(Table& table, uint32_t length, Budget& budget);

    Table create(uint32_t capacity, bool isKeyed, Budget& budget);
    // Where there is room. An undefined value makes a removed entry.
    void append(Table& table, Key key, Value value);

    // The collector gives `keep` every table that lives, then calls `dropTheRest`.
    void keep(Table& table);
    void dropTheRest();

private:
    uint32_t bucket(const Table& table, Key key) const { return scatter(key, seed_) & (table.capacity - 1); }
    Value& insertAnywhere(Table& table, Key key, Budget& budget);
    Table rebuild(const Table& table, uint32_t capacity, bool isKeyed, Budget& budget);

    uint64_t seed_;
    std::vector<Value> cells_;
    std::vector<uint32_t> words_;
    Scratch<std::vector<Value>> keptCells_;
    Scratch<std::vector<uint32_t>> keptWords_;
};

}  // namespace oiw::script
