#include "app/cli/command_line.h"

// CLI11 is slow to compile, so only this file knows of it.
#include <CLI/CLI.hpp>

#include "app/cli/command.h"
#include "app/window/window.h"

namespace mote::cli {
namespace {

void declare(CLI::App& parser, const Parameter& parameter, Arguments& arguments) {
    const std::string name = parameter.name.substr(parameter.name.find(',') + 1);
    if (parameter.kind == Parameter::Kind::Flag) {
        parser.add_flag_callback(parameter.name, [name, &arguments] { arguments.set(name, {""}); }, parameter.help);
        return;
    }
    if (parameter.kind == Parameter::Kind::Many || parameter.kind == Parameter::Kind::Repeated) {
        const auto storeAll = [name, &arguments](const std::vector<std::string>& values) {
            arguments.set(name, values);
        };
        parser.add_option_function<std::vector<std::string>>(parameter.name, storeAll, parameter.help)
            ->type_name(parameter.placeholder)
            ->allow_extra_args(parameter.kind == Parameter::Kind::Many);
        return;
    }
    const auto store = [name, &arguments](const std::string& value) { arguments.set(name, {value}); };
    parser.add_option_function<std::string>(parameter.name, store, parameter.help)
        ->type_name(parameter.placeholder)
        ->required(parameter.kind == Parameter::Kind::Required);
}

int dispatch(int argc, char** argv) {
    CLI::App parser("Mote, a particle editor. With no command, it opens the editor.", "mote");
    parser.set_version_flag("--version", "mote " MOTE_VERSION);
    parser.require_subcommand(0, 1);
    parser.allow_windows_style_options(false);  // "/path" is no option
    Arguments forEditor;
    declare(parser, {"FILE", "An effect's file, a folder or a preset's name, to open in the editor"}, forEditor);

    Arguments arguments;
    const std::vector<Command> commands{presetsCommand(), infoCommand(),    convertCommand(),  reduceCommand(),
                                        renderCommand(),  traceCommand(),   checkCommand(),    bakeCommand(),
                                        benchCommand(),   galleryCommand(), referenceCommand()};
    for (const Command& command : commands) {
        CLI::App* subparser = parser.add_subcommand(command.name, command.help);
        for (const Parameter& parameter : command.parameters) declare(*subparser, parameter, arguments);
    }
    try {
        parser.parse(argc, parser.ensure_utf8(argv));
    } catch (const CLI::Success& request) {
        return parser.exit(request);
    } catch (const CLI::ParseError& error) {
        const auto chosen = parser.get_subcommands();
        if (chosen.empty() && argc > 2 && argv[1][0] != '-')
            throw Error("there is no command called \"{}\"; see `mote --help`", argv[1]);
        const std::string_view cause = error.what();
        throw Error("{}; see `mote {}--help`", cause.substr(cause.starts_with("mote: ") ? 6 : 0),
                    chosen.empty() ? "" : chosen[0]->get_name() + " ");
    }
    for (const Command& command : commands) {
        if (!parser.got_subcommand(command.name)) continue;
        if (forEditor.has("FILE"))
            throw Error("\"{}\" belongs after the command; see `mote {} --help`", forEditor.text("FILE"), command.name);
        return command.run(arguments);
    }
    runEditor(forEditor.text("FILE"));
    return kDone;
}

}  // namespace

int run(int argc, char** argv) {
    try {
        const int status = dispatch(argc, argv);
        if (std::fflush(stdout) != 0) throw Error("the output could not be written");
        return status;
    } catch (const std::bad_alloc&) {
        std::fputs("mote: there is not enough memory\n", stderr);
    } catch (const std::exception& error) {
        fmt::print(stderr, "mote: {}\n", error.what());
    }
    return kRefused;
}

}  // namespace mote::cli
