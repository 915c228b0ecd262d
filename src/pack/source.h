// The one text format of everything under content/.
//
//     # A comment runs to the end of its line.
//     material mc/oiw_wood {          # a statement is a line of words; `{` opens its children
//         texture planks; cull none   # `;` ends a statement as the end of a line does
//         label "two words"           # quotes keep spaces, `#`, `;` and braces in a word
//         points 0 0  1 0 \           # a lone backslash continues the statement
//                1 1
//     }
//
// The reader knows no keywords: each compiler gives the words their meaning.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"

namespace oiw::pack {

struct Statement {
    std::string keyword;                 // the first word
    std::vector<std::string> arguments;  // the words after it
    std::vector<Statement> children;
    std::string file;
    int line = 0;

    // Throws base::Error, "FILE:LINE: message". So do the accessors below, on a missing or bad word.
    [[noreturn]] void fail(std::string_view message) const;

    const std::string& word(size_t index) const;
    float number(size_t index) const;  // finite
    int integer(size_t index, int lowest, int highest) const;
    void expectArguments(size_t count) const;

    // The first child with this keyword: `find` gives null where there is none, `child` fails.
    const Statement* find(std::string_view childKeyword) const;
    const Statement& child(std::string_view childKeyword) const;
};

inline constexpr size_t maxSourceBytes = 16 << 20;
inline constexpr size_t maxSourceNesting = 32;

// `file` is only for error messages. CRLF and a UTF-8 byte order mark are accepted.
std::vector<Statement> parseSource(std::string_view text, std::string_view file);

// The folder's PREFIX*.txt, sorted.
std::vector<base::Path> sourceFilesIn(const base::Path& folder, std::string_view prefix);
std::vector<Statement> readSourceFiles(std::span<const base::Path> files);

// The statements of every `.txt` file in a folder, in the order of the files' names.
std::vector<Statement> readSources(const base::Path& folder);

}  // namespace oiw::pack
