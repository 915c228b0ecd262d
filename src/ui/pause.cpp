#include "ui/pause.h"

namespace oiw::ui {
namespace {

constexpr float keyRow = 20;
constexpr float classRow = 62;
constexpr float classWidth = 270;

// In two columns.
void drawKeys(Canvas& canvas, std::span<const KeyHint> keys, Vec2 corner) {
    const size_t rows = (keys.size() + 1) / 2;
    for (size_t index = 0; index < keys.size(); ++index) {
        const size_t column = index / rows;
        const Vec2 at = corner + Vec2{column, index % rows} * Vec2{245, keyRow} + Vec2{90, keyRow / 2};
        canvas.text(at, keys[index].key,
                    {.size = 17, .colour = colours::plain, .align = Align::Right, .maxWidth = 88});
        canvas.text(at + Vec2{12, 0}, keys[index].action,
                    {.size = 17, .colour = colours::quiet, .maxWidth = 142});
    }
}

void drawClass(Canvas& canvas, const Moment& moment, size_t index, Vec2 corner) {
    const sim::NamedClass& named = moment.level.arsenal.classes[index];
    const sim::Loadout& loadout = named.loadout;
    canvas.fill(corner, {classWidth, classRow - 5}, faded(colours::plain, 0.08F));
    canvas.text(corner + Vec2{9, 16}, Label{"{}", index + 1}, {.colour = colours::own});
    canvas.text(corner + Vec2{28, 16}, named.title, {.colour = colours::plain});
    const WeaponArt& gun = moment.art.weapons[loadout.primary];
    canvas.text(corner + Vec2{28, 41}, gun.name, {.size = 15, .colour = colours::quiet, .maxWidth = 110});
    canvas.picture(gun.killIcon.material, corner + Vec2{classWidth - 44, 16}, gun.killIcon.size);

    Vec2 at = corner + Vec2{classWidth + 6, 42};
    for (size_t perk = sim::perkNames.size(); perk-- > 0;) {
        if (loadout.perks.has(static_cast<sim::Perk>(perk)))
            canvas.picture(moment.art.perks[perk], at -= Vec2{25, 0}, Vec2{22});
    }
    for (const sim::WeaponId item : {loadout.equipment, loadout.special}) {
        if (item == sim::noWeapon) continue;
        const Icon& icon = moment.art.weapons[item].kitIcon;
        canvas.picture(icon.material, at -= Vec2{25, 0}, icon.size * (22 / icon.size.x));
    }
}

}  // namespace

void drawPause(Canvas& canvas, const Moment& moment, std::span<const KeyHint> keys) {
    canvas.fill({0, 0}, canvas.size(), faded(colours::panel, 0.85F));
    const Vec2 top = canvas.centre() - Vec2{0, 196};
    canvas.text(top, "PAUSED", {.size = 44, .colour = colours::plain, .align = Align::Centre});
    canvas.text(top + Vec2{0, 38}, "Click to resume, or press Q to quit",
                {.colour = colours::own, .align = Align::Centre});
    drawKeys(canvas, keys, top + Vec2{-392, 84});

    const Vec2 corner = top + Vec2{390 - classWidth, 100};
    const size_t classes = moment.level.arsenal.classes.size();
    const bool chosen = moment.own.classChanges;
    if (classes > 0) {
        canvas.text(corner - Vec2{0, 14}, chosen ? "YOUR CLASS WILL CHANGE WHEN YOU SPAWN" : "CHOOSE A CLASS",
                    {.size = 15, .colour = chosen ? colours::own : colours::quiet});
    }
    for (size_t index = 0; index < classes; ++index)
        drawClass(canvas, moment, index, corner + Vec2{0, classRow * static_cast<float>(index)});
}

}  // namespace oiw::ui
