#include "assets/library.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <tuple>
#include <unordered_map>

#include "assets/asset_names.h"
#include "assets/bundle.h"
#include "base/log.h"
#include "base/text.h"

namespace oiw::assets {
namespace {

// Hashes and compares names whatever their case, so that a lookup copies nothing.
struct AnyCase {
    using is_transparent = void;  // NOLINT(*-identifier-naming)

    size_t operator()(std::string_view name) const {
        uint64_t hash = 0xCBF29CE484222325;
        for (const char letter : name)
            hash = (hash ^ static_cast<uint8_t>(base::toLower(letter))) * 0x100000001B3;
        return hash;
    }
    bool operator()(std::string_view a, std::string_view b) const { return base::equalsIgnoringCase(a, b); }
};

using NameIndex = std::unordered_map<std::string, const void*, AnyCase, AnyCase>;  // keys are in lower case

struct AssetKind {
    const std::type_info* type;
    std::string_view word;
    std::string_view defaultName;
    NameIndex (*index)(const Bundle&);
};

template <auto List>
constexpr AssetKind kindOfList(std::string_view word, std::string_view defaultName = {}) {
    using Asset = typename std::remove_reference_t<decltype(Bundle{}.*List)>::value_type;
    return {&typeid(Asset), word, defaultName, [](const Bundle& bundle) {
                NameIndex index;
                for (const Asset& asset : bundle.*List) index[base::toLower(asset.name)] = &asset;
                return index;
            }};
}

// One for each list of a Bundle.
constexpr std::array assetKinds{
    kindOfList<&Bundle::images>("image", names::defaultImage),
    kindOfList<&Bundle::materials>("material", names::defaultMaterial),
    kindOfList<&Bundle::models>("xmodel", names::defaultModel),
    kindOfList<&Bundle::animations>("xanim", names::defaultAnimation),
    kindOfList<&Bundle::weapons>("weapon", names::defaultWeapon),
    kindOfList<&Bundle::fonts>("font", names::defaultFont),
    kindOfList<&Bundle::rawFiles>("rawfile"),
    kindOfList<&Bundle::stringTables>("stringtable"),
    kindOfList<&Bundle::gfxWorlds>("gfxworld"),
    kindOfList<&Bundle::clipMaps>("clipmap"),
    kindOfList<&Bundle::mapEntities>("mapents"),
    kindOfList<&Bundle::techniqueSets>("techniqueset", names::defaultTechniqueSet),
    kindOfList<&Bundle::lightDefinitions>("lightdef", names::defaultLight),
    kindOfList<&Bundle::physicsPresets>("physpreset", names::defaultPhysicsPreset),
    kindOfList<&Bundle::sounds>("sound", names::defaultSound),
    kindOfList<&Bundle::soundCurves>("soundcurve", names::defaultSoundCurve),
    kindOfList<&Bundle::loadedSounds>("loadedsound", names::defaultLoadedSound),
    kindOfList<&Bundle::effects>("fx", names::defaultEffect),
    kindOfList<&Bundle::impactTables>("impactfx", names::defaultImpactTable),
    kindOfList<&Bundle::menus>("menu", names::defaultMenu),
    kindOfList<&Bundle::menuLists>("menulist"),
    kindOfList<&Bundle::localizedStrings>("localize"),
};

size_t kindNumber(const std::type_info& type) {
    const auto* kind = std::find_if(assetKinds.begin(), assetKinds.end(),
                                    [&](const AssetKind& each) { return *each.type == type; });
    OIW_ASSERT(kind != assetKinds.end());
    return static_cast<size_t>(kind - assetKinds.begin());
}

struct Layer {
    LayerId id{};
    LayerRank rank;
    Bundle bundle;
    std::array<NameIndex, assetKinds.size()> indices;
};

// The images that the original engine makes itself instead of reading them.
std::optional<Bgra> generatedColour(std::string_view name) {
    const std::string lower = base::toLower(name);
    if (lower == names::defaultImage.name) return Bgra{255, 255, 255, 255};
    if (lower == names::blackImage.name) return Bgra{0, 0, 0, 255};
    if (lower == names::greyImage.name) return Bgra{128, 128, 128, 128};
    if (lower == names::flatNormalMap.name) return Bgra{255, 128, 128, 128};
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

    const void* find(size_t kind, std::string_view name, std::optional<Family> family) const {
        for (const auto& layer : layers) {
            if (family && layer->rank.family != *family) continue;
            const NameIndex& index = layer->indices.at(kind);
            if (const auto found = index.find(name); found != index.end()) return found->second;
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
    for (size_t kind = 0; kind < assetKinds.size(); ++kind)
        layer->indices.at(kind) = assetKinds.at(kind).index(layer->bundle);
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

const void* Library::findOfType(const std::type_info& type, std::string_view name,
                                std::optional<Family> family) const {
    return state_->find(kindNumber(type), name, family);
}

const void* Library::findOfTypeOrDefault(const std::type_info& type, std::string_view name) const {
    if (const void* asset = findOfType(type, name, std::nullopt)) return asset;
    const AssetKind& kind = assetKinds.at(kindNumber(type));
    noteMissing(kind.word, name);
    return kind.defaultName.empty() ? nullptr : findOfType(type, kind.defaultName, std::nullopt);
}

std::vector<std::string> Library::namesOfType(const std::type_info& type) const {
    std::set<std::string> all;
    for (const auto& layer : state_->layers) {
        for (const auto& [name, asset] : layer->indices.at(kindNumber(type))) all.insert(name);
    }
    return {all.begin(), all.end()};
}

bool Library::contains(std::string_view kind, std::string_view name, Family family) const {
    return std::any_of(assetKinds.begin(), assetKinds.end(), [&](const AssetKind& each) {
        return each.word == kind && findOfType(*each.type, name, family) != nullptr;
    });
}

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

void Library::expectMissing(std::string_view type, std::string_view name) const {
    state_->isNewlyMissing(type, name);
}

std::vector<std::string> Library::missing() const {
    const std::lock_guard lock{state_->missingMutex};
    return {state_->missing.begin(), state_->missing.end()};
}

}  // namespace oiw::assets
