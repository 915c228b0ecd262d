#include "formats/menu/menu_source.h"

#include <algorithm>
#include <map>

#include "base/error.h"
#include "base/text.h"
#include "formats/menu/preprocessor.h"
#include "formats/menu/source_reader.h"

namespace oiw::formats::menu {
namespace {

using assets::ItemType;
using assets::Menu;
using assets::MenuItem;
using assets::MenuWindow;

constexpr size_t mostMenuItems = 512;
constexpr size_t mostChoices = 32;
constexpr int mostColumns = 16;
constexpr size_t mostLoadedFiles = 256;
constexpr size_t mostMenus = 1024;
constexpr float usualTextScale = 0.55F;

template <typename Owner>
using Keywords = std::map<std::string_view, void (*)(SourceReader&, Owner&)>;

void readValue(SourceReader& in, std::string& value) {
    value = in.text();
}
void readValue(SourceReader& in, float& value) {
    value = in.number();
}
void readValue(SourceReader& in, int& value) {
    value = in.integer();
}
void readValue(SourceReader& in, Vec4& value) {
    value = in.colour();
}

// These five are what most keywords do.
template <auto Member>
constexpr auto valueInto = [](SourceReader& in, auto& owner) { readValue(in, owner.*Member); };

template <auto Member>
constexpr auto scriptInto = [](SourceReader& in, auto& owner) { owner.*Member = in.script(); };

template <uint32_t Flag>
constexpr auto windowFlag = [](SourceReader&, MenuWindow& window) { window.flags |= Flag; };

template <uint32_t Test>
constexpr auto testedValues = [](SourceReader& in, MenuItem& item) {
    item.testedValues = in.script();
    item.variableTest |= Test;
};

template <bool ByNumber>
constexpr auto keyAction = [](SourceReader& in, auto& owner) {
    const int key = ByNumber ? in.integer() : static_cast<uint8_t>(base::toLower(in.text()[0]));
    owner.onKey.push_back({key, in.script()});
};

template <typename Part>
Part& partOf(std::optional<Part>& part) {
    return part ? *part : part.emplace();
}

template <typename Owner>
void readVisible(SourceReader& in, Owner& owner) {
    if (in.accept("when") || in.accept("if") || in.peek().is("(")) {
        owner.visible = in.expression();
    } else if (in.integer() == 0) {
        return;
    }
    owner.window.state |= assets::window_state::visible;
}

// `exp rect X (...)` and its kin. A menu has only some of an item's.
template <typename Owner>
void readExp(SourceReader& in, Owner& owner) {
    const Token& first = in.take();
    std::string target = base::toLower(first.text);
    if (target == "rect" || target == "forecolor") target += ' ' + base::toLower(in.text());
    if (target == "visible") {
        readVisible(in, owner);
        return;
    }
    std::map<std::string_view, assets::MenuExpression*> targets{{"rect x", &owner.x}, {"rect y", &owner.y}};
    if constexpr (std::is_same_v<Owner, MenuItem>) {
        targets.insert({{"rect w", &owner.width},
                        {"rect h", &owner.height},
                        {"text", &owner.computedText},
                        {"material", &owner.material},
                        {"forecolor a", &owner.alpha}});
    }
    const auto found = targets.find(target);
    if (found == targets.end()) first.fail(fmt::format("'{}' cannot be an expression here", target));
    *found->second = in.expression();
}

template <bool UsesTexts>
void readChoices(SourceReader& in, MenuItem& item) {
    assets::Choices& list = item.choices.emplace(assets::Choices{.usesTexts = UsesTexts});
    const auto skipSeparators = [&] {
        while (in.accept(",") || in.accept(";")) {
        }
    };
    in.expect("{");
    for (skipSeparators(); !in.accept("}"); skipSeparators()) {
        if (list.choices.size() == mostChoices)
            in.peek().fail(fmt::format("an item has at most {} choices", mostChoices));
        assets::Choice& choice = list.choices.emplace_back(assets::Choice{in.text()});
        skipSeparators();
        UsesTexts ? readValue(in, choice.text) : readValue(in, choice.value);
    }
}

void readColumns(SourceReader& in, MenuItem& item) {
    const Token& place = in.peek();
    const int count = in.integer();
    if (count < 0 || count > mostColumns)
        place.fail(fmt::format("a list has at most {} columns", mostColumns));
    std::vector<int> numbers;
    while (in.numberFollows()) numbers.push_back(in.integer());
    // A column's alignment may be left out.
    const int each = std::ssize(numbers) == count * 4 ? 4 : 3;
    if (std::ssize(numbers) != count * each) place.fail("each column has three numbers, or each has four");
    partOf(item.list).columns.clear();
    for (auto column = numbers.begin(); column != numbers.end(); column += each)
        item.list->columns.push_back({column[0], column[1], column[2], each == 4 ? column[3] : 0});
}

void readItemType(SourceReader& in, MenuItem& item) {
    const Token& place = in.peek();
    const int type = in.integer();
    if (type < 0 || type > static_cast<int>(ItemType::GameMessageWindow))
        place.fail(fmt::format("there is no item type {}", type));
    item.type = static_cast<ItemType>(type);
}

const Keywords<MenuWindow>& windowKeywords() {
    namespace flags = assets::window_flags;
    static const Keywords<MenuWindow> keywords{
        {"name", valueInto<&MenuWindow::name>},
        {"group", valueInto<&MenuWindow::group>},
        {"style", valueInto<&MenuWindow::style>},
        {"border", valueInto<&MenuWindow::border>},
        {"bordersize", valueInto<&MenuWindow::borderSize>},
        {"backcolor", valueInto<&MenuWindow::backColour>},
        {"bordercolor", valueInto<&MenuWindow::borderColour>},
        {"outlinecolor", valueInto<&MenuWindow::outlineColour>},
        {"background", valueInto<&MenuWindow::background>},
        {"ownerdraw", valueInto<&MenuWindow::ownerDraw>},
        {"ownerdrawflag",
         [](SourceReader& in, MenuWindow& window) { window.ownerDrawFlags |= in.integer(); }},
        {"rect", [](SourceReader& in, MenuWindow& window) { window.inParent = in.rectangle(); }},
        {"origin",
         [](SourceReader& in, MenuWindow& window) {
             window.inParent.corner += Vec2{in.number(), in.number()};
         }},
        {"forecolor",
         [](SourceReader& in, MenuWindow& window) {
             window.foreColour = in.colour();
             window.state |= assets::window_state::hasOwnForeColour;
         }},
        {"decoration", windowFlag<flags::decoration>},
        {"autowrapped", windowFlag<flags::autoWrapped>},
        {"horizontalscroll", windowFlag<flags::horizontalScroll>},
        {"popup", windowFlag<flags::popup>},
        {"outofboundsclick", windowFlag<flags::closesOnClickOutside>},
        {"legacysplitscreenscale", windowFlag<flags::legacySplitScreenScale>},
        {"hiddenduringscope", windowFlag<flags::hiddenDuringScope>},
        {"hiddenduringflashbang", windowFlag<flags::hiddenDuringFlashbang>},
        {"hiddenduringui", windowFlag<flags::hiddenDuringUi>},
    };
    return keywords;
}

const Keywords<MenuItem>& itemKeywords() {
    namespace test = assets::variable_test;
    using In = SourceReader&;
    static const Keywords<MenuItem> keywords{
        {"type", readItemType},
        {"visible", readVisible<MenuItem>},
        {"exp", readExp<MenuItem>},
        {"text", valueInto<&MenuItem::text>},
        {"textfont", valueInto<&MenuItem::font>},
        {"align", valueInto<&MenuItem::alignment>},
        {"textalign", valueInto<&MenuItem::textAlign>},
        {"textalignx", [](In in, MenuItem& item) { item.textOffset.x = in.number(); }},
        {"textaligny", [](In in, MenuItem& item) { item.textOffset.y = in.number(); }},
        {"textscale", valueInto<&MenuItem::textScale>},
        {"textstyle", valueInto<&MenuItem::textStyle>},
        {"gamemsgwindowindex", valueInto<&MenuItem::messageWindow>},
        {"gamemsgwindowmode", valueInto<&MenuItem::messageMode>},
        {"mouseentertext", scriptInto<&MenuItem::onEnterText>},
        {"mouseexittext", scriptInto<&MenuItem::onExitText>},
        {"mouseenter", scriptInto<&MenuItem::onEnter>},
        {"mouseexit", scriptInto<&MenuItem::onExit>},
        {"action", scriptInto<&MenuItem::action>},
        {"accept", scriptInto<&MenuItem::onAccept>},
        {"onfocus", scriptInto<&MenuItem::onFocus>},
        {"leavefocus", scriptInto<&MenuItem::onLeaveFocus>},
        {"execkey", keyAction<false>},
        {"execkeyint", keyAction<true>},
        {"focussound", valueInto<&MenuItem::focusSound>},
        {"dvar", valueInto<&MenuItem::variable>},
        {"dvartest", valueInto<&MenuItem::testedVariable>},
        {"enabledvar", testedValues<test::enables>},
        {"disabledvar", testedValues<test::disables>},
        {"showdvar", testedValues<test::shows>},
        {"hidedvar", testedValues<test::hides>},
        {"focusdvar", testedValues<test::focuses>},
        {"dvarstrlist", readChoices<true>},
        {"dvarfloatlist", readChoices<false>},
        {"dvarenumlist", valueInto<&MenuItem::enumVariable>},
        {"dvarfloat",
         [](In in, MenuItem& item) {
             item.variable = in.text();
             assets::EditField& edit = partOf(item.edit);
             for (float* number : {&edit.initial, &edit.min, &edit.max}) *number = in.number();
         }},
        {"maxchars", [](In in, MenuItem& item) { partOf(item.edit).maxCharacters = in.integer(); }},
        {"maxpaintchars", [](In in, MenuItem& item) { partOf(item.edit).maxShown = in.integer(); }},
        {"maxcharsgotonext", [](In, MenuItem& item) { partOf(item.edit).advancesWhenFull = true; }},
        {"special", valueInto<&MenuItem::special>},
        {"feeder", valueInto<&MenuItem::special>},
        {"columns", readColumns},
        {"elementwidth", [](In in, MenuItem& item) { partOf(item.list).elementSize.x = in.number(); }},
        {"elementheight", [](In in, MenuItem& item) { partOf(item.list).elementSize.y = in.number(); }},
        {"elementtype", [](In in, MenuItem& item) { partOf(item.list).elementStyle = in.integer(); }},
        {"doubleclick", [](In in, MenuItem& item) { partOf(item.list).onDoubleClick = in.script(); }},
        {"notselectable", [](In, MenuItem& item) { partOf(item.list).unselectable = true; }},
        {"noscrollbars", [](In, MenuItem& item) { partOf(item.list).noScrollBars = true; }},
        {"usepaging", [](In, MenuItem& item) { partOf(item.list).paged = true; }},
        {"selectborder", [](In in, MenuItem& item) { partOf(item.list).selectBorder = in.colour(); }},
        {"disablecolor", [](In in, MenuItem& item) { partOf(item.list).disabledColour = in.colour(); }},
        {"selecticon", [](In in, MenuItem& item) { partOf(item.list).selectIcon = in.text(); }},
    };
    return keywords;
}

template <typename Owner>
Owner readDefinition(SourceReader& in, const Keywords<Owner>& keywords, Owner owner) {
    owner.window.borderSize = 1;
    in.expect("{");
    while (!in.accept("}")) {
        if (in.accept(";")) continue;
        const Token& token = in.take();
        const std::string keyword = base::toLower(token.text);
        if (keywords.contains(keyword)) {
            keywords.at(keyword)(in, owner);
        } else if (windowKeywords().contains(keyword)) {
            windowKeywords().at(keyword)(in, owner.window);
        } else {
            token.fail(fmt::format("'{}' means nothing in this definition", token.text));
        }
    }
    owner.window.rectangle = owner.window.inParent;
    return owner;
}

void readItemDef(SourceReader& in, Menu& menu) {
    if (menu.items.size() == mostMenuItems)
        in.peek().fail(fmt::format("a menu has at most {} items", mostMenuItems));
    MenuItem item = readDefinition(in, itemKeywords(), MenuItem{.textScale = usualTextScale});
    if (item.window.ownerDraw != 0) item.type = ItemType::OwnerDraw;
    menu.items.push_back(std::move(item));
}

const Keywords<Menu>& menuKeywords() {
    static const Keywords<Menu> keywords{
        {"itemdef", readItemDef},
        {"visible", readVisible<Menu>},
        {"exp", readExp<Menu>},
        {"fullscreen", [](SourceReader& in, Menu& menu) { menu.fullScreen = in.integer() != 0; }},
        {"onopen", scriptInto<&Menu::onOpen>},
        {"onclose", scriptInto<&Menu::onClose>},
        {"onesc", scriptInto<&Menu::onEscape>},
        {"execkey", keyAction<false>},
        {"execkeyint", keyAction<true>},
        {"focuscolor", valueInto<&Menu::focusColour>},
        {"disablecolor", valueInto<&Menu::disabledColour>},
        {"soundloop", valueInto<&Menu::sound>},
        {"fadeclamp", valueInto<&Menu::fadeClamp>},
        {"fadecycle", valueInto<&Menu::fadeCycle>},
        {"fadeamount", valueInto<&Menu::fadeAmount>},
        {"fadeinamount", valueInto<&Menu::fadeInAmount>},
        {"blurworld", valueInto<&Menu::blurRadius>},
        {"allowedbinding", valueInto<&Menu::allowedBinding>},
    };
    return keywords;
}

// Adds the files that it names to `paths`.
void readMenuFile(SourceReader in, std::vector<Menu>& menus, std::vector<std::string>& paths) {
    while (!in.atEnd()) {
        const Token& token = in.peek();
        if (in.accept("menuDef")) {
            if (menus.size() == mostMenus) token.fail(fmt::format("there are more than {} menus", mostMenus));
            Menu& menu = menus.emplace_back(readDefinition(in, menuKeywords(), Menu{}));
            menu.name = menu.window.name;
            if (menu.name.empty()) token.fail("this menu has no name");
        } else if (in.accept("loadMenu")) {
            for (in.expect("{"); !in.accept("}");) {
                if (std::string path = in.text(); std::ranges::count(paths, path) == 0) paths.push_back(path);
                if (paths.size() > mostLoadedFiles)
                    token.fail(fmt::format("this loads more than {} files", mostLoadedFiles));
            }
        } else if (in.accept("assetGlobalDef")) {
            in.script();  // its fonts and cursor are the game's to choose
        } else if (!in.accept("{") && !in.accept("}") && !in.accept(";")) {
            token.fail(fmt::format("expected menuDef or loadMenu, not '{}'", token.text));
        }
    }
}

}  // namespace
}  // namespace oiw::formats::menu

namespace oiw::formats {

std::vector<assets::Menu> compileMenus(std::string_view path, const MenuFileReader& read) {
    std::vector<assets::Menu> menus;
    std::vector<std::string> paths{std::string{path}};
    for (size_t index = 0; index < paths.size(); ++index) {
        menu::Preprocessor preprocessor{read};
        const menu::Tokens tokens = preprocessor.run(paths[index]);
        menu::readMenuFile(menu::SourceReader{tokens}, menus, paths);
    }
    return menus;
}

}  // namespace oiw::formats
