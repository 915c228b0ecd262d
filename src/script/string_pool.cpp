#include "script/string_pool.h"

#include <algorithm>
#include <bit>

#include <xxhash.h>

namespace oiw::script {

uint64_t hashText(std::string_view text, uint64_t seed) {
    return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

uint32_t StringPool::find(std::string_view text, uint64_t hash) const {
    if (buckets_.empty()) return none;
    uint32_t index = buckets_[hash & (buckets_.size() - 1)];
    while (index != none &&
           (entries_[index].hash != static_cast<uint32_t>(hash) || this->text(index) != text)) {
        index = entries_[index].next;
    }
    return index;
}

uint32_t StringPool::add(std::string_view text, uint64_t hash) {
    const uint32_t index = entries_.add(store(text, hash));
    list(index);
    return index;
}

void StringPool::restore(uint32_t index, std::string_view text, uint64_t hash) {
    entries_.slots.resize(index);
    entries_.slots.push_back(store(text, hash));
    list(index);
}

void StringPool::sweep() {
    keptLetters_.clear();
    entries_.sweep([&](Entry& entry) {
        const auto start = static_cast<uint32_t>(keptLetters_.size());
        keptLetters_.append(letters_, entry.start, entry.length);
        entry.start = start;
    });
    letters_.swap(keptLetters_);
    relink();
}

StringPool::Entry StringPool::store(std::string_view text, uint64_t hash) {
    const Entry entry{.start = static_cast<uint32_t>(letters_.size()),
                      .length = static_cast<uint32_t>(text.size()),
                      .hash = static_cast<uint32_t>(hash),
                      .life = Life::Used};
    letters_.append(text);
    return entry;
}

void StringPool::list(uint32_t index) {
    if (entries_.slots.size() > buckets_.size()) {
        relink();
    } else {
        link(index);
    }
}

void StringPool::link(uint32_t index) {
    uint32_t& first = buckets_[entries_[index].hash & (buckets_.size() - 1)];
    entries_[index].next = first;
    first = index;
}

void StringPool::relink() {
    buckets_.assign(std::bit_ceil(std::max<size_t>(2 * entries_.slots.size(), 256)), none);
    for (uint32_t index = 0; index < slotCount(); ++index) {
        if (holds(index)) link(index);
    }
}

}  // namespace oiw::script
