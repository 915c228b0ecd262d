// Effects and impact tables.
#include <algorithm>

#include "formats/zone/iw3/convert.h"
#include "formats/zone/iw3/shared_parts.h"

namespace oiw::formats::zone::iw3 {
namespace {

using assets::EffectElement;
using assets::ElementRole;
using assets::ElementType;

constexpr uint32_t offsetShapeShift = 4;
constexpr uint32_t motionFrameShift = 6;
constexpr uint32_t shapeAndFrame = 0xF0;

// Of an atlas's behaviour, whose lowest two bits say where it starts.
constexpr uint32_t playsOverLife = 4;
constexpr uint32_t stopsAfterLoops = 8;

void exchangeElementFlags(const Exchange& io, EffectElement& element) {
    uint32_t flags = (element.flags & ~shapeAndFrame) |
                     static_cast<uint32_t>(element.offsetShape) << offsetShapeShift |
                     static_cast<uint32_t>(element.frame) << motionFrameShift;
    io.value("flags", flags);
    element.flags = flags & ~shapeAndFrame;
    element.offsetShape = static_cast<assets::OffsetShape>(flags >> offsetShapeShift & 3);
    element.frame = static_cast<assets::MotionFrame>(flags >> motionFrameShift & 3);
}

void exchangeAtlas(const Exchange& io, assets::Atlas& atlas) {
    uint32_t behaviour = static_cast<uint32_t>(atlas.start) | (atlas.playsOverLife ? playsOverLife : 0) |
                         (atlas.stopsAfterLoops ? stopsAfterLoops : 0);
    io.value("atlasBehaviour", behaviour);
    atlas.start = static_cast<assets::Atlas::Start>(behaviour & 3);
    atlas.playsOverLife = (behaviour & playsOverLife) != 0;
    atlas.stopsAfterLoops = (behaviour & stopsAfterLoops) != 0;
    io.value("atlasIndex", atlas.index);
    io.value("atlasRate", atlas.framesPerSecond);
    io.value("atlasLoops", atlas.loops);
    io.value("atlasColumnBits", atlas.columnBits);
    io.value("atlasRowBits", atlas.rowBits);
}

// One visual lies in the element itself, and several in an array. Lights have none that can be named.
void exchangeVisuals(const Exchange& io, ElementType type, std::vector<std::string>& names) {
    const bool isDecal = type == ElementType::Decal;
    const size_t namesEach = isDecal ? 2 : 1;
    size_t count = names.size() / namesEach;
    io.value("visualCount", count);
    names.resize(count * namesEach);
    if (type == ElementType::OmniLight || type == ElementType::SpotLight) return;

    const char* array = isDecal ? "decals" : count > 1 ? "visuals" : "visual";
    const char* field = isDecal                      ? "materials"
                        : type < ElementType::Model  ? "material"
                        : type == ElementType::Model ? "model"
                                                     : "name";
    auto name = names.begin();
    for (const Exchange& visual : io.elements(array, count)) {
        for (uint32_t index = 0; index < namesEach; ++index) visual.text(field, *name++, index);
    }
}

void exchangeTrail(const Exchange& io, assets::Trail& trail) {
    io.value("scrollTime", trail.scrollTime);
    io.value("repeatDistance", trail.repeatDistance);
    io.value("splitDistance", trail.splitDistance);
    io.bulk("vertices", trail.vertices);
    io.bulk("indices", trail.indices);
    io.derived("vertexCount", trail.vertices.size());
    io.derived("indexCount", trail.indices.size());
}

void exchangeMotion(const Exchange& io, EffectElement& element) {
    io.value("origin", element.origin);
    io.value("offsetRadius", element.offsetRadius);
    io.value("offsetHeight", element.offsetHeight);
    io.value("angles", element.angles);
    io.value("angularVelocity", element.angularVelocity);
    io.value("rotation", element.rotation);
    io.value("gravity", element.gravity);
    io.value("bounce", element.bounce);
    io.bulk("velocities", element.velocities);
    io.derived("velocityIntervals", std::max<size_t>(element.velocities.size(), 1) - 1);
}

void exchangeElement(const Exchange& io, EffectElement& element) {
    io.choice("type", element.type, ElementType::Runner);
    exchangeElementFigures(io, element);
    if (const auto trail = io.pointee("trail", element.type == ElementType::Trail))
        exchangeTrail(*trail, element.trail);
    io.value("mins", element.hull.mins);
    io.value("maxs", element.hull.maxs);
    io.value("atlasEntries", element.atlas.cellCount);
    io.value("usesItemClip", element.usesItemClip);
}

}  // namespace

void exchangeElementFigures(const Exchange& io, EffectElement& element) {
    exchangeElementFlags(io, element);
    exchangeVisuals(io, element.type, element.visuals);
    exchangeAtlas(io, element.atlas);
    if (element.role == ElementRole::Looping) {
        io.value("spawn", element.interval, 0);
        io.value("spawn", element.count.base, 1);
    } else {
        io.value("spawn", element.count);
    }
    io.value("delay", element.delay);
    io.value("life", element.life);
    io.value("spawnRange", element.spawnRange);
    io.value("fadeInRange", element.fadeInRange);
    io.value("fadeOutRange", element.fadeOutRange);
    io.value("cullRadius", element.cullRadius);
    exchangeMotion(io, element);
    io.bulk("appearances", element.appearances);
    io.derived("appearanceIntervals", std::max<size_t>(element.appearances.size(), 1) - 1);

    io.text("effectOnImpact", element.effectOnImpact);
    io.text("effectOnDeath", element.effectOnDeath);
    io.text("effectEmitted", element.effectEmitted);
    io.value("emitDistance", element.emitDistance);
    io.value("emitVariance", element.emitVariance);
    io.value("sortOrder", element.sortOrder);
    io.value("lightingFraction", element.lightingFraction);
}

void exchangeEffect(const Exchange& io, assets::Effect& effect,
                    const std::function<void(const Exchange&, EffectElement&)>& each) {
    io.value("flags", effect.flags);
    io.value("loopingLife", effect.loopingLife);

    std::array<uint32_t, 3> counts{};  // by role
    for (const EffectElement& element : effect.elements) ++counts.at(static_cast<size_t>(element.role));
    io.value("loopingCount", counts[0]);
    io.value("oneShotCount", counts[1]);
    io.value("emittedCount", counts[2]);
    const std::vector<Exchange> structs = io.elements("elements", size_t{counts[0]} + counts[1] + counts[2]);
    effect.elements.resize(structs.size());
    for (size_t index = 0; index < structs.size(); ++index) {
        EffectElement& element = effect.elements[index];
        element.role = index < counts[0]               ? ElementRole::Looping
                       : index < counts[0] + counts[1] ? ElementRole::OneShot
                                                       : ElementRole::Emitted;
        each(structs[index], element);
    }
}

void exchange(const Exchange& io, assets::Effect& effect) {
    exchangeEffect(io, effect, exchangeElement);
}

void exchange(const Exchange& io, assets::ImpactTable& table) {
    const bool hasRows = io.isReading() || !table.rows.empty();
    const std::vector<Exchange> rows = io.elements("rows", hasRows ? assets::impactCount : 0);
    table.rows.resize(rows.size());
    for (size_t row = 0; row < rows.size(); ++row) {
        auto& [onSurface, onFlesh] = table.rows[row];
        for (uint32_t index = 0; index < onSurface.size(); ++index)
            rows[row].text("surfaces", onSurface[index], index);
        for (uint32_t index = 0; index < onFlesh.size(); ++index)
            rows[row].text("flesh", onFlesh[index], index);
    }
}

}  // namespace oiw::formats::zone::iw3
