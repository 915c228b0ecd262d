// What a script says to players, and how it names assets.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace oiw::sim {

// Stands for an asset's name in any letter case, so that snapshots hold no strings. Set::nameOf turns it
// back.
using NameId = uint64_t;
inline constexpr NameId noName = 0;

// noName for an empty name.
NameId nameId(std::string_view name);

// Pieces of text, each either plain or the key of a localized string, which the client looks up in its own
// language. A piece fills the first "&&1" of those before it, if there is one. It needs no allocation.
struct Phrase {
    static constexpr char plainMark = '\x1e';
    static constexpr char keyMark = '\x1f';

    // What does not fit is cut off. Of the control characters only newlines are kept.
    void append(std::string_view piece, bool isKey = false);

    // Each piece follows its mark.
    std::string_view marked() const { return {bytes.data(), size}; }
    // The text of a phrase that has one piece.
    std::string_view first() const { return marked().substr(empty() ? 0 : 1); }
    bool empty() const { return size == 0; }
    bool operator==(const Phrase& other) const { return marked() == other.marked(); }

    uint8_t size = 0;
    std::array<char, 255> bytes{};
};

}  // namespace oiw::sim
