#include "formats/menu/menu_writer.h"

#include <fmt/core.h>

#include "assets/menu_operators.h"

namespace oiw::formats {
namespace {

std::string menuWord(std::string_view text) {
    std::string word = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\' || letter == '\n') word += '\\';
        word += letter == '\n' ? 'n' : letter;
    }
    return word + '"';
}

// The language has no exponents, and tells a real number by its point.
std::string menuWord(float number) {
    const std::string shortest = fmt::format("{}", number);
    return shortest.find('e') == std::string::npos ? shortest : fmt::format("{:.9f}", number);
}

std::string menuWord(int number) {
    return std::to_string(number);
}

// In brackets, or a minus would join two numbers.
template <typename... Numbers>
std::string menuWords(Numbers... numbers) {
    std::string words;
    ((words += fmt::format(fmt::runtime(numbers < 0 ? " ({})" : " {}"), menuWord(numbers))), ...);
    return words.substr(1);
}

std::string menuWord(Vec4 colour) {
    return menuWords(colour.x, colour.y, colour.z, colour.w);
}

// The linker may leave out the last brackets.
std::string menuWord(const assets::MenuExpression& expression) {
    using assets::MenuOperator;
    std::string text;
    int open = 0;
    for (const assets::MenuToken& token : expression) {
        const auto* code = std::get_if<MenuOperator>(&token);
        if (text.empty() && (code == nullptr || *code != MenuOperator::OpenBracket)) {
            text = "( ";
            ++open;
        }
        if (const auto* integer = std::get_if<int>(&token)) text += menuWord(*integer);
        if (const auto* word = std::get_if<std::string>(&token)) text += menuWord(*word);
        if (const auto* real = std::get_if<float>(&token))
            text += menuWord(*real) + (menuWord(*real).find('.') == std::string::npos ? ".0" : "");
        if (code != nullptr) {
            const bool calls = *code >= MenuOperator::Sin;
            text.append(assets::menuOperatorNames.at(static_cast<size_t>(*code))).append(calls ? "(" : "");
            open += calls || *code == MenuOperator::OpenBracket ? 1 : 0;
            open -= *code == MenuOperator::CloseBracket ? 1 : 0;
        }
        text += ' ';
    }
    for (; open > 0; --open) text += ") ";
    return text + ';';
}

class MenuText {
public:
    void line(std::string_view keyword, std::string_view words = {}) {
        text_ +=
            fmt::format("{}{}{}{}\n", std::string(4 * depth_, ' '), keyword, words.empty() ? "" : " ", words);
    }
    template <typename Value>
    void value(std::string_view keyword, const Value& value, const Value& usual = Value{}) {
        if (value != usual) line(keyword, menuWord(value));
    }
    void flag(std::string_view keyword, bool isSet) {
        if (isSet) line(keyword);
    }
    void script(std::string_view keyword, const std::string& script) {
        if (!script.empty()) line(keyword, fmt::format("{{ {}}}", script));
    }
    void open(std::string_view keyword) {
        line(keyword, "{");
        ++depth_;
    }
    void close() {
        --depth_;
        line("}");
    }
    const std::string& text() const { return text_; }

private:
    std::string text_;
    size_t depth_ = 0;
};

void writeMenuWindow(const assets::MenuWindow& window, MenuText& out) {
    namespace flags = assets::window_flags;
    constexpr auto flagWords = std::to_array<std::pair<std::string_view, uint32_t>>({
        {"decoration", flags::decoration},
        {"autowrapped", flags::autoWrapped},
        {"horizontalscroll", flags::horizontalScroll},
        {"popup", flags::popup},
        {"outOfBoundsClick", flags::closesOnClickOutside},
        {"legacySplitScreenScale", flags::legacySplitScreenScale},
        {"hiddenDuringScope", flags::hiddenDuringScope},
        {"hiddenDuringFlashbang", flags::hiddenDuringFlashbang},
        {"hiddenDuringUi", flags::hiddenDuringUi},
    });
    out.value("name", window.name);
    out.value("group", window.group);
    const auto& [corner, size, horizontal, vertical] = window.inParent;
    out.line("rect", menuWords(corner.x, corner.y, size.x, size.y, horizontal, vertical));
    out.value("style", window.style);
    out.value("border", window.border);
    out.value("borderSize", window.borderSize, 1.0F);
    if ((window.state & assets::window_state::hasOwnForeColour) != 0)
        out.line("forecolor", menuWord(window.foreColour));
    out.value("backcolor", window.backColour, Vec4{0});
    out.value("bordercolor", window.borderColour, Vec4{0});
    out.value("outlinecolor", window.outlineColour, Vec4{0});
    out.value("background", window.background);
    out.value("ownerdraw", window.ownerDraw);
    out.value("ownerdrawFlag", static_cast<int>(window.ownerDrawFlags));
    for (const auto& [word, flag] : flagWords) out.flag(word, (window.flags & flag) != 0);
}

// What menus and items have in common.
void writeMenuCommons(const auto& owner, MenuText& out) {
    writeMenuWindow(owner.window, out);
    out.flag("visible 1", owner.visible.empty() && (owner.window.state & assets::window_state::visible) != 0);
    out.value("visible when", owner.visible);
    out.value("exp rect x", owner.x);
    out.value("exp rect y", owner.y);
    for (const auto& [key, script] : owner.onKey) out.script(fmt::format("execKeyInt {}", key), script);
}

void writeMenuList(const assets::ListBox& list, MenuText& out) {
    out.line("elementWidth", menuWord(list.elementSize.x));
    out.line("elementHeight", menuWord(list.elementSize.y));
    out.value("elementType", list.elementStyle);
    std::string columns = std::to_string(list.columns.size());
    for (const auto& [position, width, characters, alignment] : list.columns)
        columns += "  " + menuWords(position, width, characters, alignment);
    if (!list.columns.empty()) out.line("columns", columns);
    out.script("doubleClick", list.onDoubleClick);
    out.flag("notSelectable", list.unselectable);
    out.flag("noScrollBars", list.noScrollBars);
    out.flag("usePaging", list.paged);
    out.value("selectBorder", list.selectBorder, Vec4{0});
    out.value("disableColor", list.disabledColour, Vec4{0});
    out.value("selectIcon", list.selectIcon);
}

void writeMenuVariable(const assets::MenuItem& item, MenuText& out) {
    namespace test = assets::variable_test;
    constexpr auto testWords =
        std::to_array<std::pair<std::string_view, uint32_t>>({{"enableDvar", test::enables},
                                                              {"disableDvar", test::disables},
                                                              {"showDvar", test::shows},
                                                              {"hideDvar", test::hides},
                                                              {"focusDvar", test::focuses}});
    out.value("dvar", item.variable);
    out.value("dvarTest", item.testedVariable);
    for (const auto& [word, flag] : testWords) {
        if ((item.variableTest & flag) != 0) out.script(word, item.testedValues);
    }
    out.value("dvarEnumList", item.enumVariable);
    if (item.choices) {
        std::string choices;
        for (const auto& [label, text, value] : item.choices->choices)
            choices += fmt::format("{} {}; ", menuWord(label),
                                   item.choices->usesTexts ? menuWord(text) : menuWord(value));
        out.script(item.choices->usesTexts ? "dvarStrList" : "dvarFloatList", choices);
    }
    if (!item.edit) return;
    const assets::EditField& edit = *item.edit;
    if (edit.min != edit.max)
        out.line("dvarFloat", menuWord(item.variable) + ' ' + menuWords(edit.initial, edit.min, edit.max));
    out.value("maxChars", edit.maxCharacters);
    out.value("maxPaintChars", edit.maxShown);
    out.flag("maxCharsGotoNext", edit.advancesWhenFull);
}

void writeMenuItem(const assets::MenuItem& item, MenuText& out) {
    out.open("itemDef");
    out.value("type", static_cast<int>(item.type));
    writeMenuCommons(item, out);
    out.value("exp rect w", item.width);
    out.value("exp rect h", item.height);
    out.value("exp text", item.computedText);
    out.value("exp material", item.material);
    out.value("exp forecolor a", item.alpha);
    out.value("text", item.text);
    out.value("textFont", item.font);
    out.value("align", item.alignment);
    out.value("textAlign", item.textAlign);
    out.value("textAlignX", item.textOffset.x);
    out.value("textAlignY", item.textOffset.y);
    out.line("textScale", menuWord(item.textScale));
    out.value("textStyle", item.textStyle);
    out.value("gameMsgWindowIndex", item.messageWindow);
    out.value("gameMsgWindowMode", item.messageMode);
    out.script("mouseEnterText", item.onEnterText);
    out.script("mouseExitText", item.onExitText);
    out.script("mouseEnter", item.onEnter);
    out.script("mouseExit", item.onExit);
    out.script("action", item.action);
    out.script("accept", item.onAccept);
    out.script("onFocus", item.onFocus);
    out.script("leaveFocus", item.onLeaveFocus);
    out.value("focusSound", item.focusSound);
    out.value(item.list ? "feeder" : "special", item.special);
    writeMenuVariable(item, out);
    if (item.list) writeMenuList(*item.list, out);
    out.close();
}

}  // namespace

std::string writeMenuSource(const assets::Menu& menu) {
    MenuText out;
    out.open("menuDef");
    writeMenuCommons(menu, out);
    out.flag("fullScreen 1", menu.fullScreen);
    out.value("focusColor", menu.focusColour, Vec4{0});
    out.value("disableColor", menu.disabledColour, Vec4{0});
    out.value("soundLoop", menu.sound);
    out.value("fadeClamp", menu.fadeClamp);
    out.value("fadeCycle", menu.fadeCycle);
    out.value("fadeAmount", menu.fadeAmount);
    out.value("fadeInAmount", menu.fadeInAmount);
    out.value("blurWorld", menu.blurRadius);
    out.value("allowedBinding", menu.allowedBinding);
    out.script("onOpen", menu.onOpen);
    out.script("onClose", menu.onClose);
    out.script("onEsc", menu.onEscape);
    for (const assets::MenuItem& item : menu.items) writeMenuItem(item, out);
    out.close();
    return out.text();
}

}  // namespace oiw::formats
