#include "sim/phrase.h"

#include "base/letters.h"
#include "base/text.h"

namespace oiw::sim {

// FNV-1a. Replays store these, so it never changes.
NameId nameId(std::string_view name) {
    NameId hash = 0xCBF29CE484222325;
    for (const char letter : name)
        hash = (hash ^ static_cast<uint8_t>(letter == '\\' ? '/' : base::toLower(letter))) * 0x100000001B3;
    return name.empty() ? noName : hash;
}

void Phrase::append(std::string_view piece, bool isKey) {
    if (piece.empty() || size + size_t{1} >= bytes.size()) return;
    bytes[size++] = isKey ? keyMark : plainMark;
    size_t fitting = bytes.size() - size;
    while (fitting > 0 && fitting < piece.size() && base::continuesCharacter(piece[fitting])) --fitting;
    for (const char letter : piece.substr(0, fitting)) {
        if (static_cast<uint8_t>(letter) >= ' ' || letter == '\n') bytes[size++] = letter;
    }
}

}  // namespace oiw::sim
