#include "install/content.h"

#include <algorithm>
#include <array>

#include "base/log.h"
#include "base/text.h"
#include "formats/bsp/bsp.h"
#include "formats/iwi.h"
#include "formats/zone/zone.h"
#include "install/disk.h"
#include "install/file_system.h"
#include "install/map_search.h"

namespace oiw::install {
namespace {

struct BootZone {
    std::string_view name;
    int rank;
};

// In the original's order of loading, which settles ties, and with its ranks.
constexpr std::array<BootZone, 5> bootZones{{
    {"code_post_gfx_mp", 2},
    {"localized_code_post_gfx_mp", 0},
    {"ui_mp", 8},
    {"common_mp", 4},
    {"localized_common_mp", 1},
}};
constexpr int mapRank = 8;

struct PlannedLayer {
    base::Path file;
    assets::LayerRank rank;
    assets::Bundle bundle;
};

std::vector<PlannedLayer> planBootZones(std::span<const GameFolder> games) {
    std::vector<PlannedLayer> layers;
    for (const GameFolder& game : games) {
        for (const auto [name, rank] : bootZones) {
            if (const auto file = game.findZone(name))
                layers.push_back({.file = *file, .rank = {game.family, rank}});
        }
    }
    return layers;
}

assets::Bundle readLayer(const base::Path& file) {
    return hasExtension(file, ".d3dbsp") ? formats::readBsp(file) : formats::readZone(file).bundle;
}

assets::Bundle readMap(const base::Path& file) {
    assets::Bundle map = readLayer(file);
    if (map.gfxWorlds.empty() || map.clipMaps.empty() || map.mapEntities.empty())
        base::fail("{}: not a map: this zone holds no world", file.string());
    try {
        validate(map.mapEntities.back(),
                 std::min(map.gfxWorlds.back().brushModels.size(), map.clipMaps.back().models.size()));
    } catch (const base::Error& error) {
        base::fail("{}: {}", file.string(), error.what());
    }
    return map;
}

void mountFolders(FileSystem& files, std::span<const GameFolder> games, const MapFile& map) {
    for (const GameFolder& game : games) {
        files.mount({.folder = game.root / "main",
                     .family = game.family,
                     .language = game.language,
                     .stockArchivesOnly = true});
    }
    if (!map.hasFilesBesideIt) return;
    files.mount({.folder = map.path.has_parent_path() ? map.path.parent_path() : ".",
                 .family = map.family,
                 .language = games.back().language});
}

std::optional<VirtualPath> imagePath(std::string_view name) {
    return VirtualPath::parse(fmt::format("images/{}.iwi", name));
}

void serveImages(assets::Library& library, const FileSystem& files) {
    const auto read = [&files](std::string_view name) -> std::optional<assets::Pixels> {
        const auto path = imagePath(name);
        const auto file = path ? files.read(*path) : std::nullopt;
        if (!file) return std::nullopt;
        return formats::readIwi(file->bytes, file->sourceName);
    };
    library.setPixelSource(read, [&files](std::string_view name) {
        const auto path = imagePath(name);
        return path && files.contains(*path);
    });
}

}  // namespace

Content::Content(const ContentRequest& request, base::Jobs& jobs) : files_{std::make_unique<FileSystem>()} {
    const std::array games{openGameFolder(request.basePack, assets::Family::BasePack)};
    const MapFile mapFile = findMap(request.map, games);
    std::vector<PlannedLayer> layers = planBootZones(games);

    // The map starts first, since it takes the longest.
    assets::Bundle map;
    jobs.forEach(layers.size() + 1, [&](size_t job) {
        if (job == 0) {
            map = readMap(mapFile.path);
        } else {
            layers[job - 1].bundle = readLayer(layers[job - 1].file);
        }
    });

    if (layers.empty()) base::logWarning("the base pack is missing from {}", request.basePack.string());
    for (PlannedLayer& layer : layers) library_.add(std::move(layer.bundle), layer.rank);
    adoptMap(std::move(map), {mapFile.family, mapRank});
    mountFolders(*files_, games, mapFile);
    serveImages(library_, *files_);
}

Content::~Content() = default;

void Content::adoptMap(assets::Bundle map, assets::LayerRank rank) {
    // Moving the bundle leaves its assets where they are.
    world_ = &map.gfxWorlds.back();
    clipMap_ = &map.clipMaps.back();
    entities_ = &map.mapEntities.back();
    library_.add(std::move(map), rank);

    // The world's name, "maps/mp/NAME.d3dbsp", survives the renaming of a downloaded zone.
    mapName_ = base::printable(base::toLower(base::Path{world_->name}.stem().string()));
}

}  // namespace oiw::install
