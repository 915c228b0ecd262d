#include "install/borrowing.h"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "assets/weapon_fields.h"
#include "base/text.h"
#include "install/detach.h"

namespace oiw::install {
namespace {

enum class Part : uint8_t {
    Weapon,
    Effect,
    Model,
    Preset,
    Material,
    Image,
    Animation,
    Sound,
    Samples,
    Curve,
    Text,
    Ammunition
};
using MentionVisitor = std::function<void(Part, std::string& name)>;

// Each kind names only itself and those after it.
void forEachList(const auto& action) {
    action(Part::Weapon, &assets::Bundle::weapons);
    action(Part::Effect, &assets::Bundle::effects);
    action(Part::Model, &assets::Bundle::models);
    action(Part::Preset, &assets::Bundle::physicsPresets);
    action(Part::Material, &assets::Bundle::materials);
    action(Part::Image, &assets::Bundle::images);
    action(Part::Animation, &assets::Bundle::animations);
    action(Part::Sound, &assets::Bundle::sounds);
    action(Part::Samples, &assets::Bundle::loadedSounds);
    action(Part::Curve, &assets::Bundle::soundCurves);
    action(Part::Text, &assets::Bundle::localizedStrings);
}

void visitMentions(assets::GfxWorld& world, const MentionVisitor& visit) {
    for (assets::MapMaterial& material : world.materials) visit(Part::Material, material.name);
    for (assets::StaticModel& model : world.staticModels) visit(Part::Model, model.model);
    for (assets::ReflectionProbe& probe : world.reflectionProbes) visit(Part::Image, probe.image);
    for (assets::Lightmap& lightmap : world.lightmaps) {
        visit(Part::Image, lightmap.primary);
        visit(Part::Image, lightmap.secondary);
    }
    visit(Part::Image, world.skyImage);
    visit(Part::Material, world.sunFlare.spriteMaterial);
    visit(Part::Material, world.sunFlare.flareMaterial);
}

void visitMentions(assets::ClipMap& map, const MentionVisitor& visit) {
    for (assets::SolidModel& solid : map.solidModels) visit(Part::Model, solid.model);
    for (assets::Clutter& clutter : map.clutter) {
        visit(Part::Model, clutter.model);
        visit(Part::Preset, clutter.physicsPreset);
    }
}

// "*N" is a brush model, and "fx" marks the place of an effect.
void visitMentions(assets::MapEntities& map, const MentionVisitor& visit) {
    for (assets::Entity& entity : map.entities) {
        for (auto& [key, value] : entity.fields) {
            if (key == "model" && !value.starts_with('*') && value != "fx") visit(Part::Model, value);
        }
    }
}

std::optional<Part> partNamedBy(std::string_view key) {
    const auto has = [&](std::string_view word) { return key.find(word) != std::string_view::npos; };
    if (key == "altWeapon" || key.ends_with("Weapdef")) return Part::Weapon;
    if (key.ends_with("Effect")) return Part::Effect;
    if (key == "displayName" || key == "modeName") return Part::Text;
    if (key == "ammoName" || key == "clipName" || key == "sharedAmmoCapName") return Part::Ammunition;
    if (key.ends_with("Anim") || key.ends_with("AnimL") || key.ends_with("AnimR")) return Part::Animation;
    if (has("Model")) return Part::Model;
    if (has("Sound")) return Part::Sound;
    if (has("Icon") || has("Shader") || key.starts_with("reticle")) return Part::Material;
    return std::nullopt;
}

void visitMentions(assets::Weapon& weapon, const MentionVisitor& visit) {
    for (const auto& [key, member] : assets::fieldsOf(weapon)) {
        std::string* const* name = std::get_if<std::string*>(&member);
        if (const auto part = name != nullptr ? partNamedBy(key) : std::nullopt) visit(*part, **name);
    }
    for (assets::NoteSound& note : weapon.noteSounds) visit(Part::Sound, note.sound);
}

void visitMentions(assets::Effect& effect, const MentionVisitor& visit) {
    using enum assets::ElementType;
    for (assets::EffectElement& element : effect.elements) {
        const Part shown = element.type == Model    ? Part::Model
                           : element.type == Sound  ? Part::Sound
                           : element.type == Runner ? Part::Effect
                                                    : Part::Material;
        for (std::string& visual : element.visuals) visit(shown, visual);
        for (std::string* child : {&element.effectOnImpact, &element.effectOnDeath, &element.effectEmitted})
            visit(Part::Effect, *child);
    }
}

void visitMentions(assets::Model& model, const MentionVisitor& visit) {
    visit(Part::Preset, model.physicsPreset);
    for (assets::ModelLod& lod : model.lods) {
        for (assets::ModelSurface& surface : lod.surfaces) visit(Part::Material, surface.material);
    }
}

// Images such as "$white" are the engine's in every game.
void visitMentions(assets::Material& material, const MentionVisitor& visit) {
    for (assets::Texture* texture :
         {&material.colourMap, &material.normalMap, &material.specularMap, &material.detailMap}) {
        if (!texture->image.starts_with('$')) visit(Part::Image, texture->image);
    }
}

void visitMentions(assets::SoundAlias& alias, const MentionVisitor& visit) {
    for (assets::SoundVariant& variant : alias.variants) {
        visit(Part::Samples, variant.file);
        visit(Part::Curve, variant.curve);
        visit(Part::Sound, variant.secondary);
        visit(Part::Sound, variant.chain);
    }
}

void visitAllMentions(assets::Bundle& bundle, const MentionVisitor& visit) {
    const MentionVisitor unlessEmpty = [&](Part part, std::string& name) {
        if (!name.empty()) visit(part, name);
    };
    const auto visitList = [&](auto& list) {
        for (auto& asset : list) visitMentions(asset, unlessEmpty);
    };
    visitList(bundle.gfxWorlds);
    visitList(bundle.clipMaps);
    visitList(bundle.mapEntities);
    visitList(bundle.weapons);
    visitList(bundle.effects);
    visitList(bundle.models);
    visitList(bundle.materials);
    visitList(bundle.sounds);
}

// Returns whether it took any.
template <typename Asset>
bool borrowList(Part part, std::vector<Asset> assets::Bundle::*list, std::span<assets::Bundle> lenders,
                assets::Bundle& bundle) {
    std::set<std::string> lacking;
    visitAllMentions(bundle, [&](Part mentioned, const std::string& name) {
        if (mentioned == part) lacking.insert(base::toLower(name));
    });
    for (const Asset& asset : bundle.*list) {
        if (isWholeAsset(asset)) lacking.erase(base::toLower(asset.name));
    }
    const size_t countBefore = (bundle.*list).size();
    for (assets::Bundle& lender : lenders) {
        for (Asset& asset : lender.*list) {
            if (!isWholeAsset(asset) || lacking.erase(base::toLower(asset.name)) == 0) continue;
            if constexpr (requires { detach(asset); }) detach(asset);
            (bundle.*list).push_back(std::exchange(asset, {}));  // the later of two wins
        }
    }
    return (bundle.*list).size() != countBefore;
}

}  // namespace

void borrowParts(std::span<assets::Bundle> lenders, assets::Bundle& bundle) {
    constexpr int longestChain = 8;  // of weapons, effects or aliases that name each other
    forEachList([&](Part part, auto list) {
        const int rounds =
            part == Part::Weapon || part == Part::Effect || part == Part::Sound ? longestChain : 1;
        for (int round = 0; round < rounds; ++round) {
            if (!borrowList(part, list, lenders, bundle)) break;
        }
    });
}

void moveIntoNamespace(std::string_view space, assets::Bundle& bundle) {
    const std::string prefix = fmt::format("{}:", space);
    visitAllMentions(bundle, [&](Part /*part*/, std::string& name) { name.insert(0, prefix); });
    assets::Bundle moved{.gfxWorlds = std::move(bundle.gfxWorlds),
                         .clipMaps = std::move(bundle.clipMaps),
                         .mapEntities = std::move(bundle.mapEntities)};
    forEachList([&](Part /*part*/, auto list) {
        moved.*list = std::move(bundle.*list);
        for (auto& asset : moved.*list) asset.name.insert(0, prefix);
    });
    bundle = std::move(moved);
}

}  // namespace oiw::install
