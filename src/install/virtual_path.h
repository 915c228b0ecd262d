// A file's name within the game's file system, such as "images/sky.iwi". Names come from zones and
// scripts, so they are checked once, here: a VirtualPath cannot lead out of the folder it is looked up in.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace oiw::install {

class VirtualPath {
public:
    // Takes any letter case, and '\' for '/'. Gives nothing for an empty or overlong name, or one with
    // "..", a colon or a control character.
    static std::optional<VirtualPath> parse(std::string_view text);

    // In lower case, with one '/' between parts and none at either end.
    const std::string& text() const { return text_; }

private:
    explicit VirtualPath(std::string text) : text_{std::move(text)} {}

    std::string text_;
};

}  // namespace oiw::install
