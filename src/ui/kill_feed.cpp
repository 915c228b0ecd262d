#include "ui/kill_feed.h"

#include <algorithm>

namespace oiw::ui {

void KillFeed::Person::remember(const sim::PlayerView* player) {
    slot = player != nullptr ? player->slot : sim::nobody;
    if (player == nullptr) return;
    team = player->team;
    name = player->name;
}

void KillFeed::advance(const sim::Snapshot& shown, float seconds) {
    for (Entry& entry : entries_) entry.age += seconds;
    for (const sim::Event& event : shown.events) {
        if (event.kind != sim::EventKind::Kill) continue;
        std::rotate(entries_.begin(), entries_.begin() + 1, entries_.end());
        Entry& entry = entries_.back();
        entry.killer.remember(shown.player(event.actor));
        entry.victim.remember(shown.player(event.target));
        entry.weapon = event.weapon;
        entry.cause = event.cause;
        entry.headshot = event.isHeadshot();
        entry.age = 0;
    }
}

void KillFeed::draw(Canvas& canvas, const Moment& moment) const {
    float y = margin + 12;
    for (const Entry& entry : entries_) {
        if (entry.age >= lifeSeconds) continue;
        drawEntry(canvas, moment, entry, y);
        // The lines below slide up as this one goes.
        y += 27 * opacityAt(entry.age, lifeSeconds, 0.15F);
    }
}

// From right to left.
void KillFeed::drawEntry(Canvas& canvas, const Moment& moment, const Entry& entry, float y) {
    constexpr float gap = 8;
    const float opacity = opacityAt(entry.age, lifeSeconds - 0.15F, 0.5F);
    float x = canvas.size().x - margin - gap;
    canvas.picture(moment.art[Picture::Shade], {x + gap - 170, y}, {-340, 25},
                   faded(colours::panel, 0.5F * opacity));

    const auto name = [&](const Person& person) {
        if (person.slot == sim::nobody) return;
        const Vec4 colour =
            person.slot == moment.player.slot ? moment.palette().own : moment.colourOf(person.team);
        const TextStyle style{.colour = faded(colour, opacity), .align = Align::Right, .maxWidth = 170};
        x -= canvas.text({x, y}, person.name, style) + gap;
    };
    const auto icon = [&](render::MaterialHandle material, Vec2 size) {
        canvas.picture(material, {x - size.x / 2, y}, size, faded(colours::plain, opacity));
        x -= size.x + gap;
    };
    name(entry.victim);
    using enum sim::DamageCause;
    const Art& art = moment.art;
    if (entry.headshot) icon(art[Picture::Headshot], Vec2{21});
    if (entry.cause == Impact) icon(art[Picture::Impact], Vec2{21});
    if (entry.cause == Knife) {
        icon(art[Picture::Knife], Vec2{24});
    } else if (entry.cause == Helicopter) {
        icon(art[Picture::KilledByHelicopter], {52, 26});
    } else if (entry.weapon == moment.level.arsenal.bomblet && entry.killer.slot != sim::nobody &&
               entry.cause != Hazard) {
        icon(art[Picture::KilledByAirstrike], Vec2{26});
    } else if (entry.cause == Fall || entry.cause == Suicide || entry.cause == Hazard ||
               entry.weapon == moment.level.arsenal.bomblet) {
        icon(art[entry.cause == Fall ? Picture::Falling : Picture::Suicide], Vec2{20});
    } else {
        icon(art.weapons[entry.weapon].killIcon.material, art.weapons[entry.weapon].killIcon.size);
    }
    if (entry.killer.slot != entry.victim.slot) name(entry.killer);
}

}  // namespace oiw::ui
