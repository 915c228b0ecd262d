#include "menu/controls.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "menu/expression.h"
#include "menu/layout.h"
#include "menu/script.h"

namespace oiw::menu {
namespace {

using assets::ItemType;

// A slider without a `special` step has this many.
constexpr float sliderSteps = 20;

// The owner-draws of the front end, by the variable that each shows. Those of the HUD draw nothing, as the
// game has a HUD of its own.
constexpr int serverSource = 220;
constexpr int keyBindStatus = 250;
constexpr int mapPreview = 254;
constexpr auto ownerVariables = std::to_array<std::pair<int, std::string_view>>({
    {205, "ui_netgametypename"},
    {serverSource, "ui_netsource"},
    {245, "ui_netgametypename"},
    {247, "ui_serverrefreshdate"},
    {249, "ui_device"},
    {253, "ui_joingametype"},
});

std::string variableOf(const assets::MenuItem& item) {
    if (item.type != ItemType::OwnerDraw) return item.variable;
    const auto* found = std::ranges::find(ownerVariables, item.window.ownerDraw,
                                          [](const auto& entry) { return entry.first; });
    return found != ownerVariables.end() ? std::string{found->second} : "";
}

// The values that an item steps through, and which of them its variable has.
struct Steps {
    assets::Choices list;
    std::optional<size_t> now;
};

Steps stepsOf(const Session& session, Place place) {
    const assets::MenuItem& item = place.item();
    std::string value = session.variable(*place.panel, variableOf(item));
    Steps steps;
    switch (item.type) {
    case ItemType::Multi:
    case ItemType::Combo: steps.list = item.choices.value_or(assets::Choices{}); break;
    case ItemType::YesNo:
    case ItemType::Checkbox:
    case ItemType::RadioButton:
        steps.list.choices = {{"No", "", 0}, {"Yes", "", 1}};
        value = isTrue(value) ? "1" : "0";
        break;
    case ItemType::DvarEnum:
        steps.list = {session.host.choices(base::toLower(item.enumVariable)), true};
        break;
    case ItemType::OwnerDraw: steps.list = {session.host.choices(variableOf(item)), true}; break;
    default: break;
    }
    for (size_t index = 0; index < steps.list.choices.size() && !steps.now; ++index) {
        const assets::Choice& choice = steps.list.choices[index];
        if (steps.list.usesTexts ? base::equalsIgnoringCase(choice.text, value)
                                 : choice.value == toFloat(value))
            steps.now = index;
    }
    return steps;
}

// A value that is not among a list's numbers goes on to its nearest neighbour.
size_t nextStep(const Steps& steps, float value, int by) {
    const std::vector<assets::Choice>& choices = steps.list.choices;
    if (steps.now) return (*steps.now + choices.size() + by) % choices.size();
    if (steps.list.usesTexts) return 0;
    const auto below =
        std::ranges::count_if(choices, [&](const auto& choice) { return choice.value < value; });
    return (below + choices.size() - (by < 0 ? 1 : 0)) % choices.size();
}

assets::EditField rangeOf(Place place) {
    return place.item().edit.value_or(assets::EditField{.max = 1});
}

float sliderStepOf(Place place) {
    const assets::EditField range = rangeOf(place);
    return place.item().special > 0 ? place.item().special / (range.max - range.min) : 1 / sliderSteps;
}

}  // namespace

bool isTextField(const assets::MenuItem& item) {
    return item.type == ItemType::EditField || item.type == ItemType::NumericField ||
           item.type == ItemType::FileNameField || item.type == ItemType::DecimalField ||
           item.type == ItemType::UpperCaseField;
}

bool isWidget(const assets::MenuItem& item) {
    return item.type == ItemType::OwnerDraw || item.type == ItemType::Model ||
           item.type == ItemType::MenuModel;
}

bool touchWidget(Session& session, Place place, Touch touch) {
    if (!isWidget(place.item()) || place.panel->sandboxed) return false;
    if (session.pointer)
        touch.place = (*session.pointer - boxOf(session, place).corner) / pixelsPerUnit(session.area);
    bool taken = false;
    session.attempt([&] { taken = session.host.touch(place.item(), touch); });
    return taken;
}

std::string labelOf(const Session& session, Place place) {
    const assets::MenuItem& item = place.item();
    if (!item.text.empty()) return session.readable(item.text);
    if (item.window.ownerDraw == serverSource && !place.panel->own) return "Source:";
    const bool showsVariable = item.type == ItemType::Text || item.type == ItemType::Button;
    const std::string text =
        !item.computedText.empty()                ? toText(evaluate(session, *place.panel, item.computedText))
        : showsVariable && !item.variable.empty() ? session.variable(*place.panel, item.variable)
                                                  : "";
    // Our menus show players' names so, and a name may start with '@'.
    return place.panel->own ? text : session.readable(text);
}

std::string settingOf(const Session& session, Place place) {
    const assets::MenuItem& item = place.item();
    const bool gripped = session.grip.place == place;
    if (item.type == ItemType::Text || item.type == ItemType::Button) return {};
    if (item.type == ItemType::Bind) return gripped ? "Press a key" : describeBinding(session, item.variable);
    if (isTextField(item)) return gripped ? session.grip.text : session.variable(*place.panel, item.variable);
    if (item.window.ownerDraw == keyBindStatus) {
        return session.grip.kind == Grip::Kind::Binding ? "Press a key, Backspace to clear or Esc to cancel"
                                                        : "Click a control to change its key";
    }
    const Steps steps = stepsOf(session, place);
    if (steps.now) return session.readable(steps.list.choices[*steps.now].label);
    return session.variable(*place.panel, variableOf(item));
}

std::string pictureOf(const Session& session, Place place) {
    return place.item().window.ownerDraw == mapPreview ? session.variable(*place.panel, "ui_mappicture") : "";
}

float shareOf(const Session& session, Place place) {
    const assets::EditField range = rangeOf(place);
    const float value = toFloat(session.variable(*place.panel, place.item().variable));
    return std::clamp(toFloat((value - range.min) / (range.max - range.min)), 0.0F, 1.0F);
}

void slideTo(Session& session, Place place, float share) {
    const assets::EditField range = rangeOf(place);
    const float step = place.item().special > 0 ? sliderStepOf(place) : 0.01F;
    const float snapped = std::clamp(toFloat(std::round(share / step) * step), 0.0F, 1.0F);
    const std::string value = shortNumber(toFloat(std::lerp(range.min, range.max, snapped)));
    if (value == session.variable(*place.panel, place.item().variable)) return;
    session.setVariable(*place.panel, place.item().variable, value);
    runScript(session, place, place.item().action);
}

bool hasSteps(const Session& session, Place place) {
    return place.item().type == ItemType::Slider || !stepsOf(session, place).list.choices.empty();
}

bool adjust(Session& session, Place place, int by) {
    if (place.item().type == ItemType::Slider) {
        slideTo(session, place, shareOf(session, place) + static_cast<float>(by) * sliderStepOf(place));
        return true;
    }
    const Steps steps = stepsOf(session, place);
    if (steps.list.choices.empty()) return false;
    const std::string name = variableOf(place.item());
    const assets::Choice& next =
        steps.list.choices[nextStep(steps, toFloat(session.variable(*place.panel, name)), by)];
    session.setVariable(*place.panel, name, steps.list.usesTexts ? next.text : shortNumber(next.value));
    runScript(session, place, place.item().action);
    return true;
}

void activate(Session& session, Place place) {
    const assets::MenuItem& item = place.item();
    if (isTextField(item)) {
        const std::string text = session.variable(*place.panel, item.variable);
        session.grip = {Grip::Kind::Typing, place, text, text.size(), true};
    } else if (item.type == ItemType::Bind) {
        session.grip = {Grip::Kind::Binding, place};
    } else if (item.type == ItemType::ListBox && item.list) {
        runScript(session, place, item.list->onDoubleClick);
    } else if (item.type != ItemType::Slider && !adjust(session, place, 1)) {
        runScript(session, place, item.action);
    }
}

List listOf(const Session& session, Place place) {
    return session.host.list(toInt(place.item().special));
}

void selectRow(Session& session, Place place, int row) {
    const int rows = static_cast<int>(listOf(session, place).rows.size());
    // In a match, CoD4's lists of maps and of players serve only to vote and to mute.
    const int feeder = toInt(place.item().special);
    const bool isBarred = place.panel->sandboxed && feeder != 4 && feeder != 7 && feeder != 20;
    if (rows == 0 || isBarred || !place.item().list || place.item().list->unselectable) return;
    session.attempt([&] { session.host.select(feeder, std::clamp(row, 0, rows - 1)); });
    runScript(session, place, place.item().action);
}

// As in CoD4, a command has up to two keys, and a third takes the place of both.
void bindPressedKey(Session& session, const std::string& key) {
    const Place place = std::exchange(session.grip, {}).place;
    if (key == "ESCAPE" || place.panel->sandboxed) return;
    const std::string& commands = place.item().variable;
    const bool clears = key == "BACKSPACE";
    session.attempt([&] {
        const std::vector<std::string> keys = session.host.keysFor(commands);
        if (clears || keys.size() >= 2) {
            for (const std::string& old : keys) session.host.bind(old, "");
        }
        if (!clears) session.host.bind(key, commands);
    });
    runScript(session, place, place.item().action);
}

}  // namespace oiw::menu
