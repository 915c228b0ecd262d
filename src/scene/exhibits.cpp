#include "scene/exhibits.h"

#include <algorithm>
#include <set>

#include "assets/animation.h"
#include "assets/model.h"
#include "assets/weapon.h"
#include "base/text.h"
#include "scene/wardrobe.h"
#include "sim/repertoire.h"

namespace oiw::scene {
namespace {

using Framing = Exhibit::Framing;

constexpr Angles fromFront{4, 180};
constexpr Angles fromFrontLeft{12, 220};
constexpr Angles fromFrontRight{10, 130};
constexpr Angles fromLeft{0, 270};
constexpr Angles fromRight{0, 90};
constexpr Angles fromBehind{12, 330};
constexpr int framesInStrip = 8;

bool holdsWord(std::string_view text, std::string_view word) {
    return text.find(word) != std::string_view::npos;
}

bool hasBone(const assets::Model& model, std::string_view name) {
    return std::ranges::any_of(model.bones,
                               [&](const auto& bone) { return base::equalsIgnoringCase(bone.name, name); });
}

bool moves(const assets::Animation& animation, std::string_view bone) {
    return std::ranges::any_of(animation.tracks,
                               [&](const auto& track) { return base::equalsIgnoringCase(track.bone, bone); });
}

bool plays(const assets::Weapon& weapon, std::string_view animation) {
    const assets::WeaponAnimations& a = weapon.animations;
    return std::ranges::any_of(
        std::array{&a.idle,        &a.fire,        &a.adsFire,         &a.reload,
                   &a.reloadEmpty, &a.raise,       &a.sprintIn,        &a.sprintLoop,
                   &a.sprintOut,   &a.adsUp,       &a.adsDown,         &a.emptyIdle,
                   &a.holdFire,    &a.lastShot,    &a.rechamber,       &a.melee,
                   &a.drop,        &a.adsLastShot, &a.adsRechamber,    &a.meleeCharge,
                   &a.reloadEnd,   &a.firstRaise,  &a.reloadStart,     &a.altRaise,
                   &a.altDrop,     &a.quickRaise,  &a.quickDrop,       &a.emptyRaise,
                   &a.emptyDrop,   &a.detonate,    &a.nightVisionWear, &a.nightVisionRemove},
        [&](const std::string* name) { return base::equalsIgnoringCase(*name, animation); });
}

Exhibit seen(Exhibit exhibit, Angles from, Framing framing = Framing::Whole) {
    exhibit.from = from;
    exhibit.framing = framing;
    return exhibit;
}

class Curator {
public:
    explicit Curator(const assets::Library& library)
        : library_{library}, script_{sim::loadPlayerScript(library, assets::Family::Game)} {
        // The shortest name is that of the gun without attachments.
        std::vector<std::string> weapons = library.names<assets::Weapon>();
        std::ranges::stable_sort(weapons, {}, &std::string::size);
        for (const std::string& name : weapons) {
            const assets::Weapon* weapon = weapons_.emplace_back(library.find<assets::Weapon>(name));
            gunModels_.insert({model(weapon->gunModel), model(weapon->worldModel)});
        }
    }

    std::vector<Exhibit> gun(const std::string& name) const {
        const assets::Weapon& weapon = *library_.find<assets::Weapon>(name);
        if (model(weapon.gunModel) == nullptr) return {};
        const Exhibit view{.parts = {{model(weapon.gunModel)}}, .hiddenTags = weapon.hiddenTags};
        const Exhibit world{
            .caption = "world", .parts = {{model(weapon.worldModel)}}, .hiddenTags = weapon.hiddenTags};
        return {seen(view, fromLeft),   seen(view, fromFrontRight),
                inHands(weapon, 0),     inHands(weapon, 1),
                seen(world, fromRight), seen(soldier(body(), weapon), fromFrontRight)};
    }

    std::vector<Exhibit> character(const std::string& name) const {
        const assets::Model* shown = model(name);
        const assets::Weapon& weapon = weaponOfClass(assets::WeaponClass::Rifle);
        if (hasBone(*shown, "tag_view")) {
            std::vector<Exhibit> strip{inHands(weapon, 0), inHands(weapon, 1)};
            for (const float phase : {0.25F, 0.6F}) {
                strip.push_back(inHands(weapon, 0));
                strip.back().layers.push_back({animation(weapon.animations.reload), phase});
            }
            for (const Angles from : {fromFrontLeft, fromFrontRight})
                strip.push_back(seen(inHands(weapon, 0), from));
            for (Exhibit& exhibit : strip) exhibit.parts[0].model = shown;
            return strip;
        }
        if (!hasBone(*shown, names::hips)) return {};
        const Exhibit armed = soldier(shown, weapon);
        Exhibit unposed = armed;
        unposed.parts.pop_back();
        unposed.layers.clear();
        return {seen(unposed, fromFront),
                seen(armed, fromFrontRight),
                seen(armed, fromLeft),
                seen(armed, fromBehind),
                seen(unposed, {4, 205}, Framing::Head),
                seen(unposed, {4, 75}, Framing::Head)};
    }

    std::vector<Exhibit> otherModel(const std::string& name) const {
        const Exhibit whole{.parts = {{model(name)}}};
        if (gunModels_.contains(model(name)) || !character(name).empty() || name.starts_with("head_"))
            return {};
        return {seen(whole, {18, 220}), seen(whole, {18, 50})};
    }

    std::vector<Exhibit> frames(const std::string& name) const {
        const assets::Animation& shown = *animation(name);
        const Exhibit performer = performerOf(name, shown);
        std::vector<Exhibit> strip(framesInStrip, performer);
        const auto steps = static_cast<float>(shown.loops ? framesInStrip : framesInStrip - 1);
        for (int frame = 0; frame < framesInStrip; ++frame) {
            Exhibit& picture = strip[frame];
            const float phase = static_cast<float>(frame) / steps;
            picture.layers.push_back({&shown, phase});
            picture.caption = fmt::format("{:.2f} s", phase * shown.seconds());
            for (const assets::Note& note : shown.notes) {
                if (std::abs(note.time - phase) * steps <= 0.5F && note.name != "end")
                    picture.caption += "  " + note.name;
            }
        }
        return strip;
    }

private:
    const assets::Model* model(std::string_view name) const { return library_.find<assets::Model>(name); }
    const assets::Animation* animation(std::string_view name) const {
        return library_.find<assets::Animation>(name);
    }
    const assets::Model* body() const { return model(names::plainOutfit.body); }

    const assets::Weapon& weaponOfClass(assets::WeaponClass wanted) const {
        const auto found = std::ranges::find_if(weapons_, [&](const assets::Weapon* weapon) {
            return weapon->weaponClass == wanted && weapon->inventory != assets::InventoryType::Item &&
                   model(weapon->worldModel) != nullptr;
        });
        return found != weapons_.end() ? **found : unarmed_;
    }

    Exhibit inHands(const assets::Weapon& weapon, float aim) const {
        return {.parts = {{model(names::plainOutfit.hands)},
                          {model(weapon.gunModel), std::string{names::gunInHands}},
                          {model(weapon.rocketModel), "tag_clip"}},
                .hiddenTags = weapon.hiddenTags,
                .layers = {{animation(weapon.animations.idle), 0}, {animation(weapon.animations.adsUp), aim}},
                .framing = Framing::FirstPerson};
    }

    const assets::Model* headOf(const assets::Model* wearer) const {
        for (const auto& team : names::wardrobes) {
            for (const names::Wardrobe& wardrobe : team) {
                for (const names::Outfit& outfit : wardrobe.outfits) {
                    if (model(outfit.body) == wearer) return model(outfit.head);
                }
            }
        }
        return nullptr;
    }

    Exhibit soldier(const assets::Model* wearer, const assets::Weapon& weapon,
                    std::string_view stance = "idle") const {
        return {
            .parts = {{wearer}, {headOf(wearer)}, {model(weapon.worldModel), std::string{names::gunOnBody}}},
            .hiddenTags = weapon.hiddenTags,
            .layers = {{animation(sim::Director{script_, weapon}.animation(stance, stance)), 0}}};
    }

    // The rifle, unless the script keeps the animation for another weapon.
    const assets::Weapon& weaponFor(const std::string& bodyAnimation) const {
        if (holdsWord(bodyAnimation, "laststand")) return weaponOfClass(assets::WeaponClass::Pistol);
        const assets::Weapon& rifle = weaponOfClass(assets::WeaponClass::Rifle);
        const auto suits = [&](const assets::Weapon* weapon) {
            return model(weapon->worldModel) != nullptr &&
                   sim::Director{script_, *weapon}.calls(bodyAnimation);
        };
        const auto other = std::ranges::find_if(weapons_, suits);
        return suits(&rifle) || other == weapons_.end() ? rifle : **other;
    }

    Exhibit performerOf(const std::string& name, const assets::Animation& shown) const {
        for (const assets::Weapon* weapon : weapons_) {
            if (!plays(*weapon, name)) continue;
            Exhibit hands = inHands(*weapon, holdsWord(name, "ads") ? 1 : 0);
            if (holdsWord(name, "melee"))
                hands.parts.push_back({model(weapon->knifeModel), "tag_knife_attach"});
            return hands;
        }
        if (moves(shown, "tag_torso")) return inHands(unarmed_, 0);
        if (moves(shown, "j_spine4") || moves(shown, "j_mainroot")) {
            const char* stance = holdsWord(name, "prone")    ? "idleprone"
                                 : holdsWord(name, "crouch") ? "idlecr"
                                                             : "idle";
            return seen(soldier(body(), weaponFor(name), stance), fromFrontRight, Framing::Stage);
        }
        return seen({.parts = {{bestFit(shown)}}}, fromFrontLeft);
    }

    const assets::Model* bestFit(const assets::Animation& shown) const {
        const assets::Model* best = nullptr;
        ptrdiff_t most = 0;
        for (const std::string& name : library_.names<assets::Model>()) {
            const assets::Model* candidate = model(name);
            const auto shared = std::ranges::count_if(
                shown.tracks, [&](const auto& track) { return hasBone(*candidate, track.bone); });
            if (shared > most) best = candidate;
            most = std::max(most, shared);
        }
        return best;
    }

    const assets::Library& library_;
    anim::PlayerScript script_;
    std::vector<const assets::Weapon*> weapons_;
    std::set<const assets::Model*> gunModels_;
    assets::Weapon unarmed_;
};

}  // namespace

std::vector<Strip> findExhibits(const assets::Library& library, ExhibitKind kind,
                                const std::vector<std::string>& words) {
    constexpr std::array pictures{&Curator::gun, &Curator::character, &Curator::otherModel, &Curator::frames};
    const Curator curator{library};
    std::vector<Strip> strips;
    for (const std::string& name : kind == ExhibitKind::Guns         ? library.names<assets::Weapon>()
                                   : kind == ExhibitKind::Animations ? library.names<assets::Animation>()
                                                                     : library.names<assets::Model>()) {
        const auto named = [&](const std::string& word) { return holdsWord(name, base::toLower(word)); };
        if (!words.empty() && std::ranges::none_of(words, named)) continue;
        Strip strip{name, (curator.*pictures.at(static_cast<size_t>(kind)))(name)};
        for (Exhibit& picture : strip.pictures) {
            std::erase_if(picture.parts, [](const auto& part) { return part.model == nullptr; });
            std::erase_if(picture.layers, [](const auto& layer) { return layer.animation == nullptr; });
        }
        if (!strip.pictures.empty()) strips.push_back(std::move(strip));
    }
    return strips;
}

}  // namespace oiw::scene
