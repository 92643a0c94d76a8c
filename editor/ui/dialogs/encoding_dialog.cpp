#include "editor/ui/dialogs/dialog_parts.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {

Outcome drawEncodingDialog(const EncodingRequest& request) {
    dialogTitle("Choose the encoding");
    wrappedText("Pick the one in which the file's text reads rightly. Saving then converts it to UTF-8.",
                theme::kLabel);
    if (request.losesEdits) wrappedText("The file opens again, without your unsaved changes.", theme::kWarning);
    Outcome outcome;
    for (const Reading& reading : request.readings) {
        const std::string_view name = reading.encoding.name;
        if (listRow(name, tr(reading.encoding.label), false, theme::kText, reading.sample))
            outcome = [chosen = request.chosen, name] { chosen(name); };
        landmark("encoding", name);
    }
    const Outcome cancelled = answerButtons({{"Cancel"}});
    return outcome ? outcome : cancelled;
}

}  // namespace mote
