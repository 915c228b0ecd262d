#include "install/other_atmosphere.h"

#include <algorithm>
#include <cmath>

#include "base/letters.h"
#include "base/text.h"
#include "install/borrowing.h"

namespace oiw::install {
namespace {

constexpr size_t maxSoundEmitters = 256;

constexpr std::string_view placingFunctions = R"(
once(effect, origin, angles, delay)
{
	triggerFx(spawnFx(loadFx(effect), origin, anglesToForward(angles), anglesToUp(angles)), delay);
}

again(effect, origin, angles, delay)
{
	playLoopedFx(loadFx(effect), max(delay, 0.05), origin, 0, anglesToForward(angles), anglesToUp(angles));
}

hum(alias, origin)
{
	emitter = spawn("script_origin", origin);
	emitter playLoopSound(alias);
}
)";

std::string_view rawTextIn(std::span<const assets::Bundle> zones, const std::string& name) {
    for (const assets::Bundle& zone : zones) {
        for (const assets::RawFile& file : zone.rawFiles) {
            if (base::equalsIgnoringCase(file.name, name)) return base::asText(file.content.bytes());
        }
    }
    return {};
}

// Modern Warfare 2 keeps two of the folders where CoD4 does, and the others below maps/mp.
formats::MapScript readScriptsOf(std::string_view map, std::span<const assets::Bundle> zones) {
    std::vector<std::string_view> scripts;
    for (const char* pattern :
         {"maps/mp/createart/{}_art.gsc", "maps/createart/{}_art.gsc", "maps/mp/{}.gsc", "maps/mp/{}_fx.gsc",
          "maps/mp/createfx/{}_fx.gsc", "maps/createfx/{}_fx.gsc", "clientscripts/mp/{}_amb.csc"})
        scripts.push_back(rawTextIn(zones, fmt::format(fmt::runtime(pattern), map)));
    return formats::readMapScripts(scripts);
}

// World at War's and Black Ops' sounds have places of their own among the entities.
void addSoundEmitters(const assets::MapEntities& map, std::vector<formats::PlacedEffect>& placed) {
    size_t count = 0;
    for (const assets::Entity& entity : map.entities) {
        const std::string_view label = entity.text("script_label");
        const bool loops =
            label == "looper" || (label == "line_emitter" && !entity.text("script_looping").empty());
        if (entity.is("script_struct") && loops && count++ < maxSoundEmitters)
            placed.push_back(
                {.sound = base::toLower(entity.text("script_sound")), .origin = entity.origin()});
    }
}

float usualEyeHeight(const assets::MapEntities& map) {
    constexpr float aboveFeet = 60;
    float sum = 0;
    float count = 0;
    for (const assets::Entity& entity : map.entities) {
        if (!entity.is("mp_tdm_spawn") && !entity.is("mp_dm_spawn")) continue;
        sum += entity.origin().z;
        ++count;
    }
    return sum / std::max(count, 1.0F) + aboveFeet;
}

// Nothing else goes into the script's strings.
bool isPlainAssetName(std::string_view name) {
    return std::ranges::all_of(name, [](char letter) {
        return base::isNameLetter(letter) || std::string_view{":/-."}.find(letter) != std::string_view::npos;
    });
}

std::string scriptVector(Vec3 vector) {
    return fmt::format("({:.2f}, {:.2f}, {:.2f})", vector.x, vector.y, vector.z);
}

assets::RawFile rawFileOf(std::string name, std::string_view text) {
    return {std::move(name), base::Bytes{std::vector<uint8_t>{text.begin(), text.end()}}};
}

}  // namespace

assets::Fog evenFog(const formats::LayeredFog& layered, float eyeHeight, float exposure) {
    constexpr float mostHalvings = 6;
    constexpr float longSight = 4000;  // inches beyond its start, where it is to hide no more than it may
    assets::Fog fog = layered.fog;
    if (layered.halfHeight > 0)
        fog.halfway *=
            std::exp2(std::clamp((eyeHeight - layered.baseHeight) / layered.halfHeight, 0.0F, mostHalvings));
    if (layered.opacity < 1)
        fog.halfway = std::max(fog.halfway, longSight / -std::log2(1 - std::max(layered.opacity, 0.01F)));
    if (layered.linearScale)
        fog.colour = glm::sqrt(glm::clamp(fog.colour * (*layered.linearScale * exposure / 8), 0.0F, 1.0F));
    return fog;
}

Atmosphere::Atmosphere(OtherName map, std::span<const assets::Bundle> zones,
                       const assets::MapEntities& entities)
    : name_{std::move(map)}, script_{readScriptsOf(name_.name, zones)} {
    if (script_.minimap.empty()) script_.minimap = "compass_map_" + name_.name;
    addSoundEmitters(entities, script_.placed);
    if (script_.fog && !entities.entities.empty())
        fog_ = evenFog(*script_.fog, usualEyeHeight(entities),
                       entities.entities.front().number("exposure").value_or(1));
    // Black Ops' visions have the same extension, but are for another way of grading.
    if (namespaceOf(*name_.game) == "t5") return;
    for (const std::string& vision : {name_.name, script_.vision}) {
        if (vision_.empty()) vision_ = rawTextIn(zones, fmt::format("vision/{}.vision", vision));
    }
}

// Borrowing goes by what assets mention, so an effect stands in for the script.
void Atmosphere::borrow(std::span<assets::Bundle> lenders, assets::Bundle& map) const {
    using enum assets::ElementType;
    assets::Effect wishes{.name = "*wishes",
                          .elements = {{.type = Runner},
                                       {.type = Sound, .visuals = {script_.ambience}},
                                       {.type = Billboard, .visuals = {script_.minimap}}}};
    for (const formats::PlacedEffect& placed : script_.placed) {
        wishes.elements[0].visuals.push_back(placed.effect);
        wishes.elements[1].visuals.push_back(placed.sound);
    }
    const auto place = std::ssize(map.effects);
    map.effects.push_back(std::move(wishes));
    borrowParts(lenders, map);
    map.effects.erase(map.effects.begin() + place);
}

std::string Atmosphere::writeScript(const assets::Bundle& map) const {
    // Empty unless the list has it.
    const auto held = [&](const auto& list, const std::string& name) {
        const std::string full = fmt::format("{}:{}", namespaceOf(*name_.game), name);
        const auto isIt = [&](const auto& asset) { return base::equalsIgnoringCase(asset.name, full); };
        return isPlainAssetName(full) && std::ranges::any_of(list, isIt) ? full : std::string{};
    };
    std::string text = "main()\n{\n";
    if (fog_) {
        text += fmt::format("\tsetExpFog({:.1f}, {:.1f}, {:.4f}, {:.4f}, {:.4f}, 0);\n", fog_->start,
                            fog_->halfway, fog_->colour.x, fog_->colour.y, fog_->colour.z);
    }
    if (const std::string alias = held(map.sounds, script_.ambience); !alias.empty())
        text += fmt::format("\tambientPlay(\"{}\");\n", alias);
    if (script_.minimapReach)
        text += fmt::format("\tsetDvar(\"compassmaxrange\", \"{:.0f}\");\n", *script_.minimapReach);
    if (script_.attackers == "allies" || script_.attackers == "axis")
        text += fmt::format("\tgame[\"attackers\"] = \"{}\";\n", script_.attackers);
    for (const formats::PlacedEffect& placed : script_.placed) {
        if (const std::string effect = held(map.effects, placed.effect); !effect.empty()) {
            text +=
                fmt::format("\tthread {}(\"{}\", {}, {}, {:.2f});\n", placed.repeats ? "again" : "once",
                            effect, scriptVector(placed.origin), scriptVector(placed.angles), placed.delay);
        }
        if (const std::string alias = held(map.sounds, placed.sound); !alias.empty())
            text += fmt::format("\tthread hum(\"{}\", {});\n", alias, scriptVector(placed.origin));
    }
    return fmt::format("{}}}\n{}", text, placingFunctions);
}

void Atmosphere::addTo(assets::Bundle& map) const {
    const std::string minimap = fmt::format("{}:{}", namespaceOf(*name_.game), script_.minimap);
    for (assets::Material& material : map.materials) {
        if (base::equalsIgnoringCase(material.name, minimap))
            material.name = "compass_map_" + name_.mapName();
    }
    map.rawFiles.push_back(rawFileOf(fmt::format("maps/mp/{}.gsc", name_.mapName()), writeScript(map)));
    if (!vision_.empty())
        map.rawFiles.push_back(rawFileOf(fmt::format("vision/{}.vision", name_.mapName()), vision_));
}

}  // namespace oiw::install
