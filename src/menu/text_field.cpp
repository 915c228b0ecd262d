// Typing in a field. Its variable changes when the typing ends.
#include <algorithm>
#include <functional>

#include "base/letters.h"
#include "menu/controls.h"
#include "menu/script.h"
#include "ui/text.h"

namespace oiw::menu {
namespace {

constexpr int longestField = 1024;

size_t characterBefore(const Grip& grip) {
    size_t place = grip.cursor;
    while (place > 0 && base::continuesCharacter(grip.text[--place])) {
    }
    return place;
}

size_t characterAfter(const Grip& grip) {
    std::string_view rest = std::string_view{grip.text}.substr(grip.cursor);
    if (!rest.empty()) ui::takeCharacter(rest);
    return grip.text.size() - rest.size();
}

bool admits(assets::ItemType type, char32_t character) {
    const bool digit = character >= '0' && character <= '9';
    switch (type) {
    case assets::ItemType::NumericField: return digit;
    case assets::ItemType::DecimalField:
        return digit || character == '.' || character == ',' || character == '-';
    case assets::ItemType::FileNameField:
        return character >= ' ' &&
               std::u32string_view{U"\\/:*?\"<>|."}.find(character) == std::u32string_view::npos;
    default: return character >= ' ' && character != 0x7F;
    }
}

void eraseTyped(Grip& grip, size_t from, size_t to) {
    grip.text.erase(from, to - from);
    grip.cursor = from;
}

}  // namespace

bool editWithKey(Session& session, std::string_view key) {
    Grip& grip = session.grip;
    const bool accepts = key == "ENTER" || key == "KP_ENTER";
    if (accepts || key == "TAB" || key == "UPARROW" || key == "DOWNARROW" || key.starts_with("MOUSE")) {
        const Grip done = std::exchange(grip, {});
        session.setVariable(*done.place.panel, done.place.item().variable, done.text);
        if (accepts) runScript(session, done.place, done.place.item().onAccept);
        return accepts;
    }
    if (key == "ESCAPE") {
        grip = {};
    } else if ((key == "BACKSPACE" || key == "DEL") && grip.selectsAll) {
        eraseTyped(grip, 0, grip.text.size());
    } else if (key == "BACKSPACE") {
        eraseTyped(grip, characterBefore(grip), grip.cursor);
    } else if (key == "DEL") {
        eraseTyped(grip, grip.cursor, characterAfter(grip));
    } else if (key == "LEFTARROW" || key == "RIGHTARROW") {
        grip.cursor = key == "LEFTARROW" ? characterBefore(grip) : characterAfter(grip);
    } else if (key == "HOME" || key == "END") {
        grip.cursor = key == "HOME" ? 0 : grip.text.size();
    } else {
        return true;
    }
    grip.selectsAll = false;
    return true;
}

void editWithText(Session& session, std::string_view text) {
    Grip& grip = session.grip;
    const assets::MenuItem& item = grip.place.item();
    const int most = item.edit && item.edit->maxCharacters > 0 ? item.edit->maxCharacters : longestField;
    if (std::exchange(grip.selectsAll, false)) eraseTyped(grip, 0, grip.text.size());
    while (!text.empty() && std::ranges::count_if(grip.text, std::not_fn(base::continuesCharacter)) < most) {
        const std::string_view before = text;
        const char32_t character = ui::takeCharacter(text);
        if (!admits(item.type, character)) continue;
        std::string bytes{before.substr(0, before.size() - text.size())};
        if (item.type == assets::ItemType::DecimalField && character == ',') bytes[0] = '.';
        if (item.type == assets::ItemType::UpperCaseField) bytes[0] = base::toUpper(bytes[0]);
        grip.text.insert(grip.cursor, bytes);
        grip.cursor += bytes.size();
    }
}

}  // namespace oiw::menu
