// CoD4's info strings, \key\value\key\value, and the text that may stand in them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oiw::net {

// Whole UTF-8 characters, in at most `mostBytes`. Whatever a reader could take for the end of a line, a field
// or a quotation is replaced by a look-alike or '?', so a stranger's text stays one value.
std::string fieldText(std::string_view text, size_t mostBytes);

// Keys ignore letter case, and keep the order in which they were first set.
class InfoString {
public:
    using Pair = std::pair<std::string, std::string>;

    static constexpr size_t maxPairs = 128;
    static constexpr size_t maxKeyBytes = 64;
    static constexpr size_t maxValueBytes = 256;

    // Any text is some info string. What is not UTF-8 is read as Windows-1252.
    static InfoString parse(std::string_view text);

    // Both pass through `fieldText`. An empty value takes the key away, as CoD4 has no empty ones.
    void set(std::string_view key, std::string_view value);
    void set(std::string_view key, int value);

    // Empty, or 0, where it is missing.
    std::string_view get(std::string_view key) const;
    int number(std::string_view key) const;

    const std::vector<Pair>& pairs() const { return pairs_; }
    std::string text() const;

private:
    std::vector<Pair> pairs_;
};

}  // namespace oiw::net
