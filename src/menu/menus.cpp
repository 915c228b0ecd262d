#include "menu/menus.h"

#include <algorithm>

#include "base/letters.h"
#include "menu/controls.h"
#include "menu/navigation.h"
#include "menu/paint.h"
#include "menu/pointer.h"
#include "menu/script.h"
#include "menu/stack.h"

namespace oiw::menu {
namespace {

// Opacity gained or lost in a second, for a menu that does not say.
constexpr float usualFadeRate = 5;

void fade(const assets::Menu& menu, ItemState& state, float seconds) {
    const float amount = state.fading > 0 ? menu.fadeInAmount : menu.fadeAmount;
    const float rate =
        amount > 0 && menu.fadeCycle > 0 ? amount * 1000 / static_cast<float>(menu.fadeCycle) : usualFadeRate;
    state.opacity = std::clamp(state.opacity + static_cast<float>(state.fading) * rate * seconds, 0.0F, 1.0F);
    if (state.fading < 0 && state.opacity == 0) state.window.state &= ~assets::window_state::visible;
}

}  // namespace

Menus::Menus(const assets::Library& library, Host& host, Stats& stats, render::MaterialSource materials,
             MenuOptions options)
    : session_{std::make_unique<Session>(
          Session{library, host, stats, options, {library, options.codePage}, std::move(materials)})} {}

Menus::~Menus() = default;

bool Menus::open(std::string_view name, std::optional<assets::Family> family) {
    bool found = false;
    runEvent(*session_, [&] { found = openMenu(*session_, name, family); });
    return found;
}

void Menus::close(std::string_view name) {
    if (Panel* panel = findOpen(*session_, name)) runEvent(*session_, [&] { closePanel(*session_, *panel); });
}

// Whatever their scripts open is closed too, without a script.
void Menus::closeAll() {
    runEvent(*session_, [&] {
        const std::vector<Panel*> open{session_->stack.rbegin(), session_->stack.rend()};
        for (Panel* panel : open) closePanel(*session_, *panel);
    });
    session_->stack.clear();
    session_->grip = {};
}

void Menus::replace(const std::string& theirs, const std::string& ours) {
    session_->options.replacements[theirs] = ours;
}

bool Menus::isOpen(std::string_view name) const {
    return findOpen(*session_, name) != nullptr;
}

bool Menus::anyOpen() const {
    return !session_->stack.empty();
}

bool Menus::anyOwnOpen() const {
    return std::ranges::any_of(session_->stack, &Panel::own);
}

bool Menus::isWorkable() const {
    for (Panel* panel : reachablePanels(*session_)) {
        for (Place place{panel, 0}; place.index < std::ssize(panel->items); ++place.index) {
            if (canFocus(*session_, place)) return true;
        }
    }
    return false;
}

std::string Menus::music() const {
    std::string alias;
    for (const Panel* panel : session_->stack) {
        if (!panel->menu.sound.empty()) alias = panel->menu.sound;
    }
    return alias;
}

std::string Menus::variable(std::string_view name) const {
    return session_->variable(session_->playerRealm, name);
}

void Menus::setVariable(std::string_view name, const std::string& value) {
    session_->setVariable(session_->playerRealm, name, value);
}

void Menus::setSandboxVariable(std::string_view name, const std::string& value) {
    session_->setVariable(session_->sandboxRealm, name, value);
}

void Menus::point(Vec2 pointer) {
    session_->pointer = pointer;
    runEvent(*session_, [&] { movePointer(*session_); });
}

void Menus::press(std::string_view key) {
    const std::string capitals = base::toUpper(key);
    runEvent(*session_, [&] { pressKey(*session_, capitals); });
}

void Menus::release(std::string_view key) {
    if (key.starts_with("MOUSE")) runEvent(*session_, [&] { releasePointer(*session_); });
}

void Menus::step(Step step) {
    runEvent(*session_, [&] {
        if (isTyping()) {
            editWithKey(*session_, step == Step::Back ? "ESCAPE" : "ENTER");
        } else if (std::exchange(session_->grip, {}).kind == Grip::Kind::None) {
            takeStep(*session_, step);
        }
    });
}

void Menus::type(std::string_view text) {
    if (isTyping()) editWithText(*session_, text);
}

bool Menus::awaitsBinding() const {
    return session_->grip.kind == Grip::Kind::Binding;
}

std::string_view Menus::awaitedBinding() const {
    return awaitsBinding() ? std::string_view{session_->grip.place.item().variable} : "";
}

std::pair<std::string_view, size_t> Menus::typed() const {
    return {session_->grip.text, session_->grip.cursor};
}

std::optional<Focus> Menus::focus() const {
    const std::vector<Panel*> panels = reachablePanels(*session_);
    const Place place = panels.empty() ? Place{} : Place{panels[0], panels[0]->focus};
    if (!place || !canFocus(*session_, place)) return std::nullopt;
    const Box box = boxOf(*session_, place);
    return Focus{place.panel->menu.name,     place.index,  box.corner, box.size,
                 hasSteps(*session_, place), &place.item()};
}

std::vector<int> Menus::controls() const {
    std::vector<int> items;
    const std::vector<Panel*> panels = reachablePanels(*session_);
    for (int index = 0; !panels.empty() && index < std::ssize(panels[0]->items); ++index) {
        if (canFocus(*session_, {panels[0], index})) items.push_back(index);
    }
    return items;
}

bool Menus::heedsKey(const std::string& key) const {
    const std::vector<Panel*> panels = reachablePanels(*session_);
    return !panels.empty() &&
           std::ranges::count(panels[0]->menu.onKey, keyNumberOf(key), &assets::KeyAction::key) > 0;
}

bool Menus::isTyping() const {
    return session_->grip.kind == Grip::Kind::Typing;
}

bool Menus::click(std::string_view label) {
    bool found = false;
    runEvent(*session_, [&] {
        if (isTyping()) editWithKey(*session_, "MOUSE1");
        session_->grip = {};
        found = clickLabel(*session_, label);
    });
    return found;
}

void Menus::resize(render::Viewport area) {
    session_->area = area;
}

void Menus::advance(double seconds) {
    session_->seconds += seconds;
    for (Panel* panel : session_->stack) {
        for (ItemState& state : panel->items) {
            if (state.fading != 0) fade(panel->menu, state, static_cast<float>(seconds));
        }
    }
}

void Menus::draw(std::vector<render::OverlayQuad>& overlay, bool overScene) {
    paintMenus(*session_, overlay, overScene);
}

const std::set<std::string>& Menus::unknown() const {
    return session_->unknown;
}

}  // namespace oiw::menu
