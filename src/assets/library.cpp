#include "assets/library.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <tuple>
#include <unordered_map>

#include "assets/bundle.h"
#include "base/log.h"
#include "base/text.h"

namespace oiw::assets {
namespace {

template <typename Asset>
using NameIndex = std::unordered_map<std::string, const Asset*>;

template <typename Asset>
NameIndex<Asset> indexByName(const std::vector<Asset>& assets) {
    NameIndex<Asset> index;
    for (const Asset& asset : assets) index[base::toLower(asset.name)] = &asset;
    return index;
}

auto indexBundle(const Bundle& all) {
    return std::tuple{indexByName(all.images),     indexByName(all.materials),    indexByName(all.models),
                      indexByName(all.animations), indexByName(all.weapons),      indexByName(all.fonts),
                      indexByName(all.rawFiles),   indexByName(all.stringTables), indexByName(all.gfxWorlds),
                      indexByName(all.clipMaps),   indexByName(all.mapEntities)};
}

struct Layer {
    LayerId id{};
    LayerRank rank;
    Bundle bundle;
    decltype(indexBundle(bundle)) indices;
};

// The images that the original engine makes itself instead of reading them.
std::optional<Bgra> generatedColour(std::string_view name) {
    const std::string lower = base::toLower(name);
    if (lower == "$white") return Bgra{255, 255, 255, 255};
    if (lower == "$black") return Bgra{0, 0, 0, 255};
    if (lower == "$gray") return Bgra{128, 128, 128, 128};
    if (lower == "$identitynormalmap") return Bgra{255, 128, 128, 128};
    return std::nullopt;
}

}  // namespace

struct Library::State {
    std::vector<std::unique_ptr<Layer>> layers;  // the winner first
    uint32_t nextLayer = 0;
    PixelSource readPixels;
    std::function<bool(std::string_view)> pixelsExist;
    std::mutex missingMutex;
    std::set<std::string> missing;

    template <typename Asset>
    const Asset* find(std::string_view name, std::optional<Family> family) const {
        const std::string key = base::toLower(name);
        for (const auto& layer : layers) {
            if (family && layer->rank.family != *family) continue;
            const auto& index = std::get<NameIndex<Asset>>(layer->indices);
            if (const auto found = index.find(key); found != index.end()) return found->second;
        }
        return nullptr;
    }

    bool isNewlyMissing(std::string_view type, std::string_view name) {
        const std::lock_guard lock{missingMutex};
        return missing.insert(fmt::format("{},{}", type, base::toLower(name))).second;
    }
};

Library::Library() : state_{std::make_unique<State>()} {}
Library::~Library() = default;
Library::Library(Library&& other) noexcept = default;
Library& Library::operator=(Library&& other) noexcept = default;

LayerId Library::add(Bundle bundle, LayerRank rank) {
    const LayerId id{state_->nextLayer++};
    auto layer = std::make_unique<Layer>(Layer{.id = id, .rank = rank, .bundle = std::move(bundle)});
    layer->indices = indexBundle(layer->bundle);
    auto& layers = state_->layers;
    const auto beaten = std::find_if(layers.begin(), layers.end(), [&](const auto& old) {
        return std::tie(old->rank.family, old->rank.rank) <= std::tie(rank.family, rank.rank);
    });
    layers.insert(beaten, std::move(layer));
    return id;
}

void Library::remove(LayerId layer) {
    std::erase_if(state_->layers, [&](const auto& candidate) { return candidate->id == layer; });
}

void Library::setPixelSource(PixelSource read, std::function<bool(std::string_view)> exists) {
    state_->readPixels = std::move(read);
    state_->pixelsExist = std::move(exists);
}

template <typename Asset>
const Asset* Library::find(std::string_view name) const {
    return state_->find<Asset>(name, std::nullopt);
}

template <typename Asset>
const Asset* Library::find(std::string_view name, Family family) const {
    return state_->find<Asset>(name, family);
}

#define OIW_FINDABLE(Asset)                                      \
    template const Asset* Library::find(std::string_view) const; \
    template const Asset* Library::find(std::string_view, Family) const;
OIW_FINDABLE(Image)
OIW_FINDABLE(Material)
OIW_FINDABLE(Model)
OIW_FINDABLE(Animation)
OIW_FINDABLE(Weapon)
OIW_FINDABLE(Font)
OIW_FINDABLE(RawFile)
OIW_FINDABLE(StringTable)
OIW_FINDABLE(GfxWorld)
OIW_FINDABLE(ClipMap)
OIW_FINDABLE(MapEntities)
#undef OIW_FINDABLE

std::optional<Pixels> Library::pixels(std::string_view imageName) const {
    if (const auto* image = find<Image>(imageName); image != nullptr && image->pixels) return image->pixels;
    if (const auto colour = generatedColour(imageName)) {
        const base::Bytes pixel{std::vector<uint8_t>(colour->begin(), colour->end())};
        return Pixels{.width = 1, .height = 1, .surfaces = {pixel}};
    }
    try {
        if (auto read = state_->readPixels ? state_->readPixels(imageName) : std::nullopt) return read;
        noteMissing("image", imageName);
    } catch (const base::Error& error) {
        if (state_->isNewlyMissing("image", imageName))
            base::logWarning("{}; using a stand-in", error.what());
    }
    return std::nullopt;
}

bool Library::hasPixels(std::string_view imageName) const {
    const auto* image = find<Image>(imageName);
    return (image != nullptr && image->pixels) || generatedColour(imageName) ||
           (state_->pixelsExist && state_->pixelsExist(imageName));
}

void Library::noteMissing(std::string_view type, std::string_view name) const {
    if (state_->isNewlyMissing(type, name)) base::logInfo("no {} '{}'; using a stand-in", type, name);
}

std::vector<std::string> Library::missing() const {
    const std::lock_guard lock{state_->missingMutex};
    return {state_->missing.begin(), state_->missing.end()};
}

}  // namespace oiw::assets
