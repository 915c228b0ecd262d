// Menus and their lists.
#include "formats/zone/iw3/convert.h"
#include "formats/zone/iw3/shared_parts.h"

namespace oiw::formats::zone::iw3 {
namespace {

using assets::ItemType;
using assets::MenuOperator;

enum class Operand : uint8_t { Integer, Real, Text };

template <typename Value>
Value& heldAs(assets::MenuToken& token) {
    return std::holds_alternative<Value>(token) ? std::get<Value>(token) : token.emplace<Value>();
}

void exchangeToken(const Exchange& pointer, assets::MenuToken& token, MenuOperator last) {
    const Exchange io = pointer.child("token");
    bool isOperand = !std::holds_alternative<assets::MenuOperator>(token);
    io.value("isOperand", isOperand);
    if (!isOperand) {
        io.choice("code", heldAs<assets::MenuOperator>(token), last);
        return;
    }
    Operand type = std::holds_alternative<int>(token)     ? Operand::Integer
                   : std::holds_alternative<float>(token) ? Operand::Real
                                                          : Operand::Text;
    io.choice("code", type, Operand::Text);
    switch (type) {
    case Operand::Integer: io.value("integer", heldAs<int>(token)); break;
    case Operand::Real: io.value("real", heldAs<float>(token)); break;
    case Operand::Text: io.text("text", heldAs<std::string>(token)); break;
    }
}

void exchangeExpression(const Exchange& io, std::string_view field, assets::MenuExpression& expression,
                        MenuOperator last) {
    io.child(field).list(
        "tokens", "count", expression,
        [&](const Exchange& pointer, assets::MenuToken& token) { exchangeToken(pointer, token, last); });
}

void exchangeKeys(const Exchange& owner, std::vector<assets::KeyAction>& keys) {
    size_t index = 0;
    for (auto io = owner.pointee("onKey", !keys.empty()); io;
         io = io->pointee("next", ++index < keys.size())) {
        if (index == keys.size()) keys.emplace_back();
        io->value("key", keys[index].key);
        io->text("action", keys[index].script);
    }
}

void exchangeRectangle(const Exchange& io, assets::MenuRectangle& rectangle) {
    io.value("x", rectangle.corner.x);
    io.value("y", rectangle.corner.y);
    io.value("width", rectangle.size.x);
    io.value("height", rectangle.size.y);
    io.value("horizontalAlign", rectangle.horizontalAlign);
    io.value("verticalAlign", rectangle.verticalAlign);
}

void exchangeWindow(const Exchange& io, assets::MenuWindow& window) {
    io.text("name", window.name);
    io.text("group", window.group);
    exchangeRectangle(io.child("rectangle"), window.rectangle);
    exchangeRectangle(io.child("clientRectangle"), window.inParent);
    io.value("style", window.style);
    io.value("border", window.border);
    io.value("borderSize", window.borderSize);
    io.value("ownerDraw", window.ownerDraw);
    io.value("ownerDrawFlags", window.ownerDrawFlags);
    io.value("staticFlags", window.flags);
    io.value("dynamicFlags", window.state);
    io.value("foreColour", window.foreColour);
    io.value("backColour", window.backColour);
    io.value("borderColour", window.borderColour);
    io.value("outlineColour", window.outlineColour);
    io.text("background", window.background);
}

void exchangeList(const Exchange& io, assets::ListBox& list) {
    io.value("elementWidth", list.elementSize.x);
    io.value("elementHeight", list.elementSize.y);
    io.value("elementStyle", list.elementStyle);
    io.list("columns", "columnCount", list.columns, [](const Exchange& element, assets::ListColumn& column) {
        element.value("position", column.position);
        element.value("width", column.width);
        element.value("maxCharacters", column.maxCharacters);
        element.value("alignment", column.alignment);
    });
    io.text("onDoubleClick", list.onDoubleClick);
    io.value("unselectable", list.unselectable);
    io.value("noScrollBars", list.noScrollBars);
    io.value("paged", list.paged);
    io.value("selectBorder", list.selectBorder);
    io.value("disabledColour", list.disabledColour);
    io.text("selectIcon", list.selectIcon);
}

void exchangeChoices(const Exchange& io, assets::Choices& choices) {
    constexpr size_t most = 32;
    size_t count = choices.choices.size();
    io.value("count", count);
    if (count > most) base::fail("an item has {} choices, limit {}", count, most);
    choices.choices.resize(count);
    for (uint32_t index = 0; index < count; ++index) {
        io.text("labels", choices.choices[index].label, index);
        io.text("texts", choices.choices[index].text, index);
        io.value("values", choices.choices[index].value, index);
    }
    io.value("usesTexts", choices.usesTexts);
}

void exchangeEdit(const Exchange& io, assets::EditField& edit) {
    io.value("min", edit.min);
    io.value("max", edit.max);
    io.value("initial", edit.initial);
    io.value("range", edit.range);
    io.value("maxCharacters", edit.maxCharacters);
    io.value("maxShown", edit.maxShown);
    io.value("advanceWhenFull", edit.advancesWhenFull);
}

template <typename Part>
void exchangePart(const Exchange& item, std::string_view field, std::optional<Part>& part,
                  void (*each)(const Exchange&, Part&)) {
    if (const auto io = item.pointee(field, part.has_value())) each(*io, part ? *part : part.emplace());
}

void exchangeTypeData(const Exchange& io, assets::MenuItem& item) {
    switch (item.type) {
    case ItemType::ListBox: exchangePart(io, "list", item.list, exchangeList); break;
    case ItemType::Multi: exchangePart(io, "choices", item.choices, exchangeChoices); break;
    case ItemType::DvarEnum: io.text("enumVariable", item.enumVariable); break;
    case ItemType::Text:
    case ItemType::EditField:
    case ItemType::NumericField:
    case ItemType::Slider:
    case ItemType::YesNo:
    case ItemType::Bind:
    case ItemType::FileNameField:
    case ItemType::DecimalField:
    case ItemType::UpperCaseField: exchangePart(io, "edit", item.edit, exchangeEdit); break;
    default: break;
    }
}

void exchangeItem(const Exchange& pointer, assets::MenuItem& item, MenuOperator last) {
    const Exchange io = pointer.child("item");
    exchangeWindow(io.child("window"), item.window);
    io.choice("type", item.type, ItemType::GameMessageWindow);
    io.derived("dataType", static_cast<int>(item.type));
    io.value("flags", item.flags);

    io.text("text", item.text);
    io.value("font", item.font);
    io.value("alignment", item.alignment);
    io.value("textAlign", item.textAlign);
    io.value("textX", item.textOffset.x);
    io.value("textY", item.textOffset.y);
    io.value("textScale", item.textScale);
    io.value("textStyle", item.textStyle);
    io.value("messageWindow", item.messageWindow);
    io.value("messageMode", item.messageMode);

    io.text("onEnterText", item.onEnterText);
    io.text("onExitText", item.onExitText);
    io.text("onEnter", item.onEnter);
    io.text("onExit", item.onExit);
    io.text("action", item.action);
    io.text("onAccept", item.onAccept);
    io.text("onFocus", item.onFocus);
    io.text("onLeaveFocus", item.onLeaveFocus);
    exchangeKeys(io, item.onKey);
    io.text("focusSound", item.focusSound);

    io.text("variable", item.variable);
    io.text("testedVariable", item.testedVariable);
    io.text("enablingValues", item.testedValues);
    io.value("variableFlags", item.variableTest);
    exchangeTypeData(io, item);
    io.value("special", item.special);

    exchangeExpression(io, "visible", item.visible, last);
    exchangeExpression(io, "computedText", item.computedText, last);
    exchangeExpression(io, "material", item.material, last);
    exchangeExpression(io, "x", item.x, last);
    exchangeExpression(io, "y", item.y, last);
    exchangeExpression(io, "width", item.width, last);
    exchangeExpression(io, "height", item.height, last);
    exchangeExpression(io, "alpha", item.alpha, last);
}

}  // namespace

void exchangeMenu(const Exchange& io, assets::Menu& menu, MenuOperator last) {
    menu.window.name = menu.name;
    exchangeWindow(io.child("window"), menu.window);
    io.value("fullScreen", menu.fullScreen);
    io.text("font", menu.font);
    io.value("fadeCycle", menu.fadeCycle);
    io.value("fadeClamp", menu.fadeClamp);
    io.value("fadeAmount", menu.fadeAmount);
    io.value("fadeInAmount", menu.fadeInAmount);
    io.value("blurRadius", menu.blurRadius);
    io.value("focusColour", menu.focusColour);
    io.value("disabledColour", menu.disabledColour);
    io.text("onOpen", menu.onOpen);
    io.text("onClose", menu.onClose);
    io.text("onEscape", menu.onEscape);
    exchangeKeys(io, menu.onKey);
    io.text("allowedBinding", menu.allowedBinding);
    io.text("sound", menu.sound);
    exchangeExpression(io, "visible", menu.visible, last);
    exchangeExpression(io, "x", menu.x, last);
    exchangeExpression(io, "y", menu.y, last);
    io.list("items", "itemCount", menu.items,
            [&](const Exchange& pointer, assets::MenuItem& item) { exchangeItem(pointer, item, last); });
}

void exchange(const Exchange& io, assets::Menu& menu) {
    exchangeMenu(io, menu, MenuOperator::IsIntermission);
}

void exchange(const Exchange& io, assets::MenuList& list) {
    io.list("menus", "count", list.menus,
            [](const Exchange& pointer, std::string& name) { pointer.text("menu", name); });
}

}  // namespace oiw::formats::zone::iw3
