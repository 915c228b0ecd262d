// How the later games put a soldier together, read from the text of their scripts without running them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace oiw::formats {

inline constexpr size_t maxCharacterScriptSize = size_t{256} << 10;

// Names of models, in lower case.
struct Look {
    std::string body;
    std::vector<std::string> worn;  // a head, a hat, gear
    std::string hands;              // empty where the script names none

    bool operator==(const Look&) const = default;
};

struct LookSources {
    // Takes a path such as "xmodelalias/heads.gsc". The text must last as long as the reading.
    std::function<std::optional<std::string_view>(const std::string& path)> script;
    std::function<bool(const std::string& model)> hasModel;
};

// `recipe` is a script's path without ".gsc". It is one of character/, or one of mptype/, which chooses among
// those, or one of Black Ops' mpbody/ and a faction, as in "mpbody/camo_mp usa_cia".
// Where the game would choose by chance, `variety` does, among the models that there are. Nothing unless the
// body is one of them. Throws for a script above the limit.
std::optional<Look> readLook(std::string_view recipe, size_t variety, const LookSources& sources);

}  // namespace oiw::formats
