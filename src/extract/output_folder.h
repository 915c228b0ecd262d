// Gives names from strangers' files a place inside one folder.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/files.h"

namespace oiw::extract {

// A relative path with '/' that means the same on Linux and Windows and cannot lead upwards. Whatever stands
// in the way of that becomes '_': "..\\c:con" gives "__/c_con".
std::string harmlessName(std::string_view name);

class OutputFolder {
public:
    explicit OutputFolder(base::Path root) : root_{std::move(root)} {}

    // The harmless name, with a number added where another name came to the same.
    std::string claim(std::string_view name);

    // Throws where the way to a claimed name leads through a link.
    base::Path pathOf(const std::string& claimed) const;

private:
    base::Path root_;
    std::map<std::string, int> claims_;  // by lower-case name
};

}  // namespace oiw::extract
