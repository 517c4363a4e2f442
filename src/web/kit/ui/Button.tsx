import { ArrowLeft, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";

interface ButtonProps {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** The yellow button: the one thing that a player most likely wants next. */
  readonly main?: boolean;
  /** Show the icon alone: `tight` where the screen is small, `always` everywhere. */
  readonly iconOnly?: "tight" | "always";
  /** On a phone, this one short word stands under the icon, in place of the label. */
  readonly word?: string;
  readonly disabled?: boolean;
  /** Makes it a switch, on or off. */
  readonly pressed?: boolean;
  /** Makes it a link. */
  readonly href?: string;
  /** Makes the link save a file of this name. */
  readonly download?: string;
  readonly onClick?: () => void;
}

export function Button(props: ButtonProps): VNode {
  const { label, icon: Icon, main, iconOnly, word, disabled, pressed, href, onClick } = props;
  const shared = {
    class: main ? "button main" : "button",
    "data-icon-only": iconOnly,
    "data-has-word": word !== undefined || undefined,
    title: iconOnly && label,
    onClick,
  };
  const content = (
    <>
      {Icon && <Icon size={20} strokeWidth={2.4} aria-hidden="true" />}
      {word && word !== label && (
        <span class="button-word" aria-hidden="true">
          {word}
        </span>
      )}
      <span class="button-label">{label}</span>
    </>
  );

  if (href !== undefined) {
    return (
      <a href={href} download={props.download} {...shared}>
        {content}
      </a>
    );
  }
  return (
    <button type="button" disabled={disabled} aria-pressed={pressed} {...shared}>
      {content}
    </button>
  );
}

/** The way back, at the top left of a screen. */
export function BackButton(props: Pick<ButtonProps, "label" | "href" | "onClick">): VNode {
  return <Button icon={ArrowLeft} iconOnly="tight" {...props} />;
}
