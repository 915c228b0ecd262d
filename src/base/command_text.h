// The text of console commands, as typed, bound to keys, or saved in scripts and .cfg files.
//
// A command is words up to the end of the line or a `;`. Double quotes keep a word together, until the
// line's end at most. `//` starts a comment, and `/* */` encloses one. A backslash is an ordinary letter.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oiw::base {

struct Command {
    std::vector<std::string> words;  // never empty
    int line = 1;
};

inline constexpr size_t maxCommandTextBytes = size_t{4} << 20;

// Any text is some list of commands. A byte order mark is skipped.
std::vector<Command> parseCommands(std::string_view text);

}  // namespace oiw::base
