import type { ComponentChildren, JSX, Ref } from "preact";
import { Icon, type IconName } from "./Icon";
import { Link } from "./router";
import "./button.css";

interface Look {
  /** `tool` stacks a small label under its icon, for rows of tools. */
  kind?: "primary" | "plain" | "quiet" | "danger" | "tool";
  icon?: IconName;
  large?: boolean;
  class?: string;
  "aria-label"?: string;
  children?: ComponentChildren;
}

interface ButtonProps extends Look {
  onClick?: (event: MouseEvent) => unknown;
  /** Stays focusable, so that keyboard players don't lose their place while they wait. */
  disabled?: boolean;
  pressed?: boolean;
  type?: "button" | "submit";
  title?: string;
  autofocus?: boolean;
  ref?: Ref<HTMLButtonElement>;
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function Button(props: ButtonProps): JSX.Element {
  const { kind = "plain", icon, large, class: extra, children, onClick, disabled, pressed, ...rest } = props;
  return (
    <button
      type="button"
      {...rest}
      class={classes("button", `button-${kind}`, large && "button-large", extra)}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      onClick={(event) => (disabled ? event.preventDefault() : void onClick?.(event))}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...props }: ButtonProps & { icon: IconName; label: string }): JSX.Element {
  return (
    <Button kind="quiet" {...props} class={classes("button-icon", props.class)} aria-label={label} title={label} />
  );
}

export function LinkButton(props: Look & { href: string }): JSX.Element {
  const { kind = "plain", icon, large, class: extra, children, ...rest } = props;
  return (
    <Link {...rest} class={classes("button", `button-${kind}`, large && "button-large", extra)}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}
