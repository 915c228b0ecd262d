#include "client/online/chat_box.h"

#include <algorithm>

#include "assets/text_assets.h"
#include "base/text.h"
#include "client/online/asset_names.h"
#include "scene/sound/soundscape.h"
#include "server/admin/roster.h"

namespace oiw::client {
namespace {

constexpr std::string_view chatMenu = "oiw_chat";
constexpr float chatLineSeconds = 12;
constexpr size_t mostChatRows = 8;

// The first row has `indent` less room. A word that is longer than a row ends in dots.
std::vector<std::string> wrapWords(const ui::Canvas& canvas, std::string_view text,
                                   const ui::TextStyle& style, float width, float indent) {
    std::vector<std::string> rows(1);
    for (const std::string_view word : base::words(text)) {
        const float room = width - (rows.size() == 1 ? indent : 0);
        if (!rows.back().empty() && canvas.width(rows.back() + std::string{word}, style) > room)
            rows.emplace_back();
        rows.back().append(word).append(" ");
    }
    return rows;
}

}  // namespace

ChatBox::ChatBox(Shell& shell, Company& company, const sim::Level& level)
    : HudFeature{shell},
      company_{company},
      level_{level},
      read_{isFirst() ? company.linesShown : company.lineCount()} {
    addCommands();
}

void ChatBox::addCommands() {
    base::Console& console = shell().needs().console;
    const auto saying = [this](bool teamOnly) {
        return [this, teamOnly](base::Arguments words) {
            say(fmt::format("{}", fmt::join(words, " ")), teamOnly);
        };
    };
    const auto typing = [this](bool teamOnly) {
        return [this, teamOnly](base::Arguments) {
            isForTeam_ = teamOnly;
            typed_.clear();
            shell().menus().closeAll();
            shell().menus().open(chatMenu);
            shell().menus().step(menu::Step::Accept);
        };
    };
    console.addCommand("say", "WORDS...", "Says that to everyone", saying(false));
    console.addCommand("say_team", "WORDS...", "Says that to your team", saying(true));
    console.addCommand("chatmodepublic", "", "Opens a field to chat with everyone", typing(false));
    console.addCommand("chatmodeteam", "", "Opens a field to chat with your team", typing(true));
    console.addCommand("mp_QuickMessage", "", "Offers the quick messages", [this](base::Arguments) {
        shell().menus().closeAll();
        shell().menus().open("oiw_quickmessage");
    });
}

void ChatBox::say(std::string_view text, bool teamOnly) const {
    company_.speak(net::Say{slot(), teamOnly, net::cleanLine(text)});
}

std::string ChatBox::wordsOf(size_t quickMessage) const {
    const net::QuickMessage& message = net::quickMessages.at(quickMessage);
    const std::string key = fmt::format("QUICKMESSAGE_{}", message.key);
    const bool isKnown = shell().content().library().find<assets::LocalizedString>(key) != nullptr;
    return isKnown ? shell().localized(key) : std::string{message.words};
}

std::optional<std::string> ChatBox::variable(const std::string& name) const {
    constexpr std::string_view quick = "ui_quick";
    if (name == "ui_chat") return typed_;
    if (name == "ui_chatto") return isForTeam_ ? "Team" : "All";
    const int number = name.starts_with(quick) ? base::parseInt(name.substr(quick.size())).value_or(-1) : -1;
    if (number >= 0 && number < std::ssize(net::quickMessages)) return wordsOf(static_cast<size_t>(number));
    return std::nullopt;
}

bool ChatBox::setVariable(const std::string& name, const std::string& value) {
    if (name == "ui_chat") typed_ = value;
    return name == "ui_chat";
}

bool ChatBox::runUiScript(const std::string& name, base::Arguments /*arguments*/) {
    if (name == "oiwsay") say(std::exchange(typed_, {}), isForTeam_);
    return name == "oiwsay";
}

// Ours and CoD4's answer alike.
bool ChatBox::respond(const std::string& menu, const std::string& response) {
    const std::string_view name = std::string_view{menu}.substr(menu.starts_with("oiw_") ? 4 : 0);
    const auto* found = std::ranges::find(net::quickMenus, name, &net::QuickMenu::name);
    const int number = base::parseInt(response).value_or(0);
    if (found == net::quickMenus.end() || number < 1 || std::cmp_greater(number, found->count)) return false;
    company_.speak(net::Call{slot(), static_cast<uint8_t>(found->first + static_cast<size_t>(number) - 1)});
    return true;
}

void ChatBox::advance(double seconds) {
    seconds_ += seconds;
    menu::Menus& menus = shell().menus();
    if (menus.isOpen(chatMenu) && !menus.isTyping()) menus.close(chatMenu);
}

bool ChatBox::leavesHud() const {
    return std::ranges::any_of(std::array{"oiw_chat", "oiw_quickmessage", "oiw_quickcommands",
                                          "oiw_quickstatements", "oiw_quickresponses"},
                               [this](const char* name) { return shell().menus().isOpen(name); });
}

// A line comes once for the whole machine, whose players may be on both sides.
void ChatBox::show(const net::ChatLine& line) {
    const std::string speaker =
        line.speaker == sim::nobody ? "" : fmt::format("{}{}: ", line.teamOnly ? "(Team) " : "", line.name);
    // Admins' tools colour what they say.
    const std::string text = line.quickMessage ? wordsOf(*line.quickMessage)
                             : speaker.empty() ? server::uncoloured(line.text)
                                               : line.text;
    const sim::PlayerView* player = shown().player(line.speaker);
    const bool hasTeams = sim::rulesOf(level_.mode).facts().hasTeams;
    const bool isFoe = player != nullptr && !player->spectator && shown().areEnemies(slot(), line.speaker);
    if (isFirst()) base::printLine(fmt::format("chat: {}{}", speaker, text));
    if (isFirst() && line.quickMessage && player != nullptr) {
        const install::Content& content = shell().content();
        shell().play(
            names::quickVoice(scene::nationCodeOf(content.library(), level_, content.mapName(), player->team),
                              net::quickMessages.at(*line.quickMessage)));
    }
    if (line.teamOnly && hasTeams && isFoe) return;

    const ui::TeamPalette& palette = ui::teamPalettes[shell().needs().seat.options.hud.teamColours];
    const Vec4 colour = player == nullptr || player->spectator ? ui::colours::quiet
                        : line.speaker == slot()               ? palette.own
                        : isFoe                                ? palette.hostile
                                                               : palette.friendly;
    if (lines_.size() == mostChatRows) lines_.pop_front();
    lines_.push_back({speaker, text, colour, seconds_});
}

void ChatBox::follow(const Showing& showing, size_t player) {
    HudFeature::follow(showing, player);
    for (const net::ChatLine& line : company_.linesSince(read_)) show(line);
    if (!isFirst()) return;
    company_.linesShown = read_;
    company_.followNames(shown());
}

// Upward from the newest, above the place of the field.
void ChatBox::draw(ui::Canvas& canvas) const {
    constexpr float rowHeight = 21;
    const float width = std::min(canvas.size().x * 0.42F, 480.0F);
    const bool recalls = shell().menus().isOpen(chatMenu);
    const size_t mostRows = canvas.size().y < 600 || showsScores() ? mostChatRows / 2 : mostChatRows;
    const Vec2 foot{ui::margin, showsScores() && !recalls ? canvas.size().y - 6 : canvas.size().y * 0.62F};
    size_t drawn = 0;
    for (auto line = lines_.rbegin(); line != lines_.rend(); ++line) {
        const float opacity =
            recalls ? 1 : ui::opacityAt(static_cast<float>(seconds_ - line->saidAt), chatLineSeconds, 1);
        ui::TextStyle style{
            .size = 18,
            .colour = ui::faded(line->speaker.empty() ? ui::colours::own : ui::colours::plain, opacity)};
        const float indent = canvas.width(line->speaker, style);
        const std::vector<std::string> rows = wrapWords(canvas, line->text, style, width, indent);
        if (opacity <= 0 || (drawn > 0 && drawn + rows.size() > mostRows)) return;
        drawn += rows.size();
        for (size_t row = 0; row < rows.size(); ++row) {
            const Vec2 at = foot - Vec2{0, rowHeight * (static_cast<float>(drawn - row) - 0.5F)};
            const float start = row == 0 ? indent : 0;
            style.maxWidth = width + 8 - start;
            canvas.fill(at - Vec2{0, rowHeight / 2}, {start + canvas.width(rows[row], style) + 8, rowHeight},
                        ui::faded(ui::colours::panel, 0.5F * opacity));
            if (row == 0)
                canvas.text(at + Vec2{6, 0}, line->speaker,
                            {.size = style.size, .colour = ui::faded(line->colour, opacity)});
            canvas.text(at + Vec2{6 + start, 0}, rows[row], style);
        }
    }
}

}  // namespace oiw::client
