// Holds each text once, so that strings are compared, and used as keys, by their index.
#pragma once

#include <string>
#include <string_view>

#include "script/pool.h"

namespace oiw::script {

uint64_t hashText(std::string_view text, uint64_t seed);

class StringPool {
public:
    // `none` if it is not here.
    uint32_t find(std::string_view text, uint64_t hash) const;
    // For a text that is not here yet. It may be a part of one that is.
    uint32_t add(std::string_view text, uint64_t hash);
    // Puts a saved text in its slot, which lies after all the others.
    void restore(uint32_t index, std::string_view text, uint64_t hash);

    std::string_view text(uint32_t index) const {
        return {letters_.data() + entries_[index].start, entries_[index].length};
    }
    bool holds(uint32_t index) const { return entries_.holds(index); }
    uint32_t slotCount() const { return static_cast<uint32_t>(entries_.slots.size()); }
    size_t letterCount() const { return letters_.size(); }

    void mark(uint32_t index) { entries_.mark(index); }
    void sweep();

private:
    struct Entry {
        uint32_t start = 0;
        uint32_t length = 0;
        uint32_t hash = 0;
        uint32_t next = none;  // in its bucket
        Life life = Life::Free;
    };

    Entry store(std::string_view text, uint64_t hash);
    void list(uint32_t index);
    void link(uint32_t index);
    void relink();

    Pool<Entry> entries_;
    std::vector<uint32_t> buckets_;
    std::string letters_;
    Scratch<std::string> keptLetters_;
};

}  // namespace oiw::script
