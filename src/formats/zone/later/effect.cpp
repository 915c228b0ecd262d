// Effects. Their elements are CoD4's, with some more types between those.
#include <cmath>
#include <optional>

#include "formats/zone/iw3/convert.h"
#include "formats/zone/iw3/shared_parts.h"
#include "formats/zone/later/convert.h"

namespace oiw::formats::zone::later {
namespace {

using assets::ElementType;

// Black Ops' rotated sprite is an oriented one here, and a line is a tail. Nothing is like Modern Warfare 2's
// fountain of sparks. The sources disagree on World at War's types 3 and 4, so its trail tells.
std::optional<ElementType> ourElementType(const Record& element, Game game) {
    using enum ElementType;
    constexpr std::array lastSix{Model, OmniLight, SpotLight, Sound, Decal, Runner};
    constexpr std::array blackOps{Billboard, OrientedSprite, OrientedSprite, Tail, Tail, Trail, Cloud};
    constexpr std::array others{Billboard, OrientedSprite, Tail, Trail, Cloud, Cloud};
    const auto number = element.get<size_t>("type");
    const size_t firstOfSix = game == Game::WorldAtWar ? others.size() : blackOps.size();
    if (number >= firstOfSix + lastSix.size()) base::fail("there is no type of element {}", number);
    if (number >= firstOfSix) return lastSix.at(number - firstOfSix);
    if (game == Game::BlackOps) return blackOps.at(number);
    if (number == others.size()) return std::nullopt;
    if (game == Game::WorldAtWar && !element.array("trail").empty()) return Trail;
    return game == Game::WorldAtWar && others.at(number) == Trail ? Tail : others.at(number);
}

assets::Trail readLaterTrail(const Record& record) {
    constexpr float fewestSplits = 1e-4F;
    const auto splitDistance = [&] {
        if (record.has("splitDistance")) return record.get<int>("splitDistance");
        const auto splits = record.get<float>("splitsPerUnit");
        return splits > fewestSplits ? static_cast<int>(std::lround(1 / splits)) : 0;
    };
    return {record.get<int>("scrollTime"), record.get<int>("repeatDistance"), splitDistance(),
            record.array("vertices").bulk<assets::TrailVertex>(), record.array("indices").bulk<uint16_t>()};
}

// Returns whether the element is kept.
bool readLaterElement(const Record& record, Game game, assets::EffectElement& element) {
    constexpr uint32_t onlyInThermalView = 0x2000;
    constexpr uint32_t cellCountMask = 0x1FF;
    constexpr uint32_t blackOpsItemClip = 0x2000;
    // Those between mean something else in each game.
    constexpr uint32_t sharedFlags = 0x1F001FFF;

    const std::optional<ElementType> type = ourElementType(record, game);
    const auto flags = record.get<uint32_t>("flags");
    if (!type || (game == Game::ModernWarfare2 && (flags & onlyInThermalView) != 0)) return false;
    element.type = *type;
    iw3::exchangeElementFigures(Exchange{record}, element);
    element.flags &= sharedFlags;
    element.hull = iw3::readBounds(record);
    if (*type == ElementType::Trail) {
        for (const Record trail : record.array("trail")) element.trail = readLaterTrail(trail);
    }
    if (game != Game::BlackOps) {
        element.atlas.cellCount = record.get<int>("atlasEntries");
        element.usesItemClip = record.get<bool>("usesItemClip");
        return true;
    }
    element.atlas.cellCount = static_cast<int>(record.get<uint32_t>("atlasEntriesAndRange") & cellCountMask);
    element.usesItemClip = (flags & blackOpsItemClip) != 0;
    // One that may start anywhere in a range of cells starts at the first.
    if (element.atlas.start > assets::Atlas::Start::BySequence)
        element.atlas.start = assets::Atlas::Start::Fixed;
    return true;
}

}  // namespace

assets::Effect readEffect(const Record& record, Game game) {
    assets::Effect effect{.name = record.assetName()};
    const Records stored = record.array("elements");
    std::vector<assets::EffectElement> kept;
    size_t index = 0;
    iw3::exchangeEffect(Exchange{record}, effect,
                        [&](const Exchange& /*io*/, assets::EffectElement& element) {
                            if (readLaterElement(stored[index++], game, element))
                                kept.push_back(std::move(element));
                        });
    effect.elements = std::move(kept);
    return effect;
}

}  // namespace oiw::formats::zone::later
