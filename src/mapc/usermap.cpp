#include "mapc/usermap.h"

#include <algorithm>

#include "base/log.h"
#include "formats/iwi.h"
#include "formats/zone/zone.h"
#include "install/content.h"
#include "install/disk.h"
#include "mapc/overview_assets.h"
#include "mapc/source_files.h"

namespace oiw::mapc {
namespace {

std::vector<uint8_t> bytesOfText(std::string_view text) {
    return {text.begin(), text.end()};
}

// The modes whose spawn points the map has. Deathmatch and Team Deathmatch can be played on any map.
std::string arenaOf(const CompiledMap& map) {
    const auto& entities = map.zone.mapEntities.front().entities;
    const auto has = [&](std::string_view key, std::string_view value) {
        return std::any_of(entities.begin(), entities.end(),
                           [&](const assets::Entity& entity) { return entity.text(key).starts_with(value); });
    };
    std::string modes = "dm war";
    for (const std::string_view mode : {"dom", "sd", "sab"}) {
        if (has("classname", fmt::format("mp_{}_spawn", mode))) modes += fmt::format(" {}", mode);
    }
    if (has("targetname", "hq_hardpoint")) modes += " koth";
    return fmt::format("{{\n\tmap\t\t\t\"{0}\"\n\tlongname\t\"{0}\"\n\tgametype\t\"{1}\"\n}}\n", map.name,
                       modes);
}

// The archive is written first, and bears the mark for the whole set.
void refuseToReplace(const base::Path& folder, const std::string& name) {
    const base::Path archive = folder / (name + ".iwd");
    if (install::isFile(archive) && isCompilersArchive(formats::Iwd{archive})) return;
    for (const char* ending : {".iwd", ".ff", "_load.ff"}) {
        if (const base::Path file = folder / (name + ending); install::isFile(file))
            base::fail("{}: this file was not made by compile-map, and would be lost; choose another folder",
                       file.string());
    }
}

// The compiler's own differ only in their list of modes, which comes last.
bool isMappersArena(const base::Path& file, std::string_view ours) {
    return install::isFile(file) &&
           !base::asText(base::readFile(file).bytes()).starts_with(ours.substr(0, ours.find("dm war")));
}

}  // namespace

std::vector<uint8_t> archiveOf(const CompiledMap& map) {
    std::vector<formats::IwdFile> files{
        {std::string{compilerMarkName}, bytesOfText("Made by openiw3-tool compile-map, format 1.\n")}};
    for (const assets::Image& image : map.images) {
        if (image.pixels)
            files.push_back({fmt::format("images/{}.iwi", image.name), formats::writeIwi(*image.pixels)});
    }
    return formats::writeIwd(files);
}

std::vector<uint8_t> loadZoneOf(const CompiledMap& map) {
    const std::string picture = loadingPictureName(map.name);
    return formats::writeZone({.images = {{picture, std::nullopt}},
                               .materials = {flatMaterial("$levelbriefing", picture)},
                               .rawFiles = {{map.name + "_load", {}}}});
}

base::Path writeUsermap(const CompiledMap& map, const base::Path& folder) {
    const auto fileOf = [&](std::string_view ending) {
        return folder / fmt::format("{}{}", map.name, ending);
    };
    refuseToReplace(folder, map.name);
    std::vector<uint8_t> zone;
    try {
        zone = formats::writeZone(map.zone);
    } catch (const base::Error& error) {
        base::fail("{}: does not fit in a zone: {}", map.source.string(), error.what());
    }
    base::writeFile(fileOf(".iwd"), archiveOf(map));
    base::writeFile(fileOf("_load.ff"), loadZoneOf(map));
    if (const std::string arena = arenaOf(map); !isMappersArena(fileOf(".arena"), arena))
        base::writeFile(fileOf(".arena"), base::asBytes(arena));
    base::writeFile(fileOf(".ff"), zone);
    return fileOf(".ff");
}

base::Path compileUsermap(const base::Path& source, const base::Path& folder, const Options& options) {
    refuseToReplace(folder, mapNameOf(source));
    base::Jobs jobs;
    const install::Content basePack{{.install = std::nullopt}, jobs};
    return writeUsermap(compileMap(source, basePack.library(), options), folder);
}

base::Path compileDraftToCache(const base::Path& source) {
    // Sources of one name in two folders must not share their files.
    const size_t place =
        std::hash<std::string>{}(std::filesystem::absolute(source).lexically_normal().string());
    const base::Path folder =
        base::cacheFolder() / "drafts" / fmt::format("{}-{:016x}", mapNameOf(source), place);
    base::logInfo("compiling a draft of {} into {}", source.string(), folder.string());
    base::ProgressBar bar;
    return compileUsermap(source, folder, {.isDraft = true, .progress = std::ref(bar)});
}

}  // namespace oiw::mapc
