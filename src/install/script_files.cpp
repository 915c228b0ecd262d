#include "install/script_files.h"

#include <fmt/core.h>

#include "assets/text_assets.h"
#include "base/text.h"

namespace oiw::install {
namespace {

bool isStockScript(std::string_view path) {
    return path.starts_with("maps/mp/_") || path.starts_with("maps/mp/gametypes/_") ||
           path.starts_with("common_scripts/") || path.starts_with("openiw3/");
}

std::optional<FoundFile> fromZone(const assets::RawFile* file) {
    return file != nullptr ? std::optional<FoundFile>{{file->content, file->name}} : std::nullopt;
}

std::optional<FoundFile> fromFolders(const std::string& name, const ScriptPlaces& places) {
    const std::string bare = name.starts_with("maps/mp/") ? name.substr(name.rfind('/') + 1) : "";
    for (const std::string& each : {name, bare}) {
        const auto path = VirtualPath::parse(each);
        for (const FileSystem* folder : places.folders) {
            // Under the name that scripts know, as messages in a replay's log should read the same anywhere.
            if (const auto file = path ? folder->read(*path) : std::nullopt)
                return FoundFile{file->bytes, name};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<FoundFile> findScript(std::string_view path, const ScriptPlaces& places) {
    const std::string name = fmt::format("{}.gsc", path);
    std::optional<FoundFile> file;
    if (isStockScript(path))
        file = fromZone(places.library.find<assets::RawFile>(name, assets::Family::BasePack));
    if (!file && places.looseFirst) file = fromFolders(name, places);
    if (!file) file = fromZone(places.library.find<assets::RawFile>(name));
    return file ? file : fromFolders(name, places);
}

bool isRulesScript(std::string_view file) {
    const std::string name = base::toLower(file);
    return name.starts_with("maps/mp/gametypes/") && name.ends_with(".gsc");
}

}  // namespace oiw::install
